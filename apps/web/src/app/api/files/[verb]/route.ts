export { forwardToApi as GET, forwardToApi as PUT } from "@/lib/server";
