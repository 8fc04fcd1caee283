// A Vendure shop with the plugin, on loopback. Its database is in memory, so it forgets everything when it stops.
import { bootstrap, DefaultLogger, dummyPaymentHandler, LogLevel } from "@vendure/core";
import { FlashgatePlugin } from "../plugin/flashgate.plugin.js";
import { pretendCard } from "./pretend-card.js";
import { seed } from "./seed.js";

function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name}: see README.md`);
  return value;
}

process.env.VENDURE_DISABLE_TELEMETRY = "true";

const app = await bootstrap({
  apiOptions: { hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000), cors: false },
  authOptions: {
    tokenMethod: "bearer",
    requireVerification: false,
    superadminCredentials: { identifier: "superadmin", password: setting("SUPERADMIN_PASSWORD") },
  },
  dbConnectionOptions: { type: "sqljs", synchronize: true },
  paymentOptions: { paymentMethodHandlers: [pretendCard, dummyPaymentHandler] },
  logger: new DefaultLogger({ level: LogLevel.Warn }),
  plugins: [
    FlashgatePlugin.init({
      adminUrl: setting("FLASHGATE_ADMIN_URL"),
      key: setting("FLASHGATE_KEY"),
      tokenSecret: setting("FLASHGATE_TOKEN_SECRET"),
      webhookSecret: setting("FLASHGATE_WEBHOOK_SECRET"),
    }),
  ],
});
await seed(app);
console.log(`The shop is open at ${await app.getUrl()}`);
