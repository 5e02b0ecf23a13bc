import { signIn, signOut } from "next-auth/react";

export async function signInWithPassword(email: string, password: string): Promise<void> {
  const { error, code } = await signIn("credentials", { email, password, redirect: false, redirectTo: "/" });
  if (error) throw new Error(code ?? "Signing in did not work. Try again.");
}

export async function leave(): Promise<void> {
  await signOut({ redirect: false });
  location.assign("/sign-in");
}
