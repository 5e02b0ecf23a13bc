import { signIn, signOut } from "next-auth/react";

export async function signInWithPassword(email: string, password: string): Promise<void> {
  const { error, code } = await signIn("credentials", { email, password, redirect: false, redirectTo: "/" });
  if (error) throw new Error(code ?? "Signing in did not work. Try again.");
}

export function signInWithProvider(next: string): Promise<void> {
  return signIn("oidc", { redirectTo: next });
}

export async function leave(next = "/sign-in"): Promise<void> {
  await signOut({ redirect: false });
  location.assign(next);
}
