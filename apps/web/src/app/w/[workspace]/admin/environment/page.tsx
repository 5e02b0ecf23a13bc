export { EnvironmentPage as default } from "@/features/admin/environment/environment-page";
