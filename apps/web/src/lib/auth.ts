import NextAuth, { CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { problemText } from "./errors";
import { services, SESSION_COOKIE } from "./server";

declare module "next-auth" {
  interface User {
    /** Stays in the encrypted cookie: the page never sees it. */
    session?: string;
  }
}

const password = Credentials({
  credentials: { email: {}, password: {} },
  async authorize({ email, password }, request) {
    const result = await services().signIn({ email, password }, request);
    if (result.ok) return { ...result.value.user, session: result.value.session };
    // `code` is the only text that next-auth passes on to the form.
    throw Object.assign(new CredentialsSignin(), { code: problemText(result.problems[0]) });
  },
});

// A function, because the secret and the providers are known only once the server runs.
export const { handlers } = NextAuth(() => ({
  secret: services().authSecret,
  trustHost: true,
  providers: [password],
  pages: { signIn: "/sign-in", error: "/sign-in" },
  cookies: { sessionToken: { name: SESSION_COOKIE } },
  callbacks: { jwt: ({ token, user }) => (user ? { sub: token.sub, session: user.session } : token) },
  events: {
    async signOut(message) {
      const session = "token" in message && message.token?.session;
      if (typeof session === "string") await services().signOut(session);
    },
  },
  logger: {
    error(error) {
      if (!(error instanceof CredentialsSignin)) console.error(error);
    },
  },
}));
