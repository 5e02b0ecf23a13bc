export { AdminFrame as default } from "@/features/admin/admin-frame";
