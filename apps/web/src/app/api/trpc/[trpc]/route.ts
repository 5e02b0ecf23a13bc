export { forwardToApi as GET, forwardToApi as POST } from "@/lib/server";
