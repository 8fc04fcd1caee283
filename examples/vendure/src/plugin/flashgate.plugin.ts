import { LanguageCode, PluginCommonModule, type RuntimeVendureConfig, VendurePlugin } from "@vendure/core";
import { raw } from "express";
import { CartGuard } from "./cart-guard.js";
import { Carts } from "./carts.js";
import { FlashPrices } from "./flash-prices.js";
import { FlashgateClient } from "./flashgate-client.js";
import { FulfillmentGuard } from "./fulfillment-guard.js";
import { type FlashgateOptions, OPTIONS } from "./options.js";
import { OrderWinResolver, orderSchema } from "./order-win.resolver.js";
import { Outbox } from "./outbox.js";
import { Outcomes } from "./outcomes.js";
import { FlashgateReport } from "./report.entity.js";
import { ReportSender } from "./report-sender.js";
import { ShopResolver, shopSchema } from "./shop.resolver.js";
import { WEBHOOK_PATH, WebhookController } from "./webhook.controller.js";
import { FlashgateWin } from "./win.entity.js";
import { Wins } from "./wins.js";

/** Flashgate decides who may buy. Vendure keeps login, cart, tax, shipping and payment. */
@VendurePlugin({
  compatibility: "^3.9.0",
  imports: [PluginCommonModule],
  entities: [FlashgateWin, FlashgateReport],
  controllers: [WebhookController],
  providers: [
    { provide: OPTIONS, useFactory: () => FlashgatePlugin.options },
    FlashgateClient,
    Wins,
    Carts,
    Outbox,
    ReportSender,
    Outcomes,
    FulfillmentGuard,
  ],
  shopApiExtensions: { schema: shopSchema, resolvers: [ShopResolver, OrderWinResolver] },
  adminApiExtensions: { schema: orderSchema, resolvers: [OrderWinResolver] },
  configuration: configure,
})
// biome-ignore lint/complexity/noStaticOnlyClass: Vendure takes a plugin as a class
export class FlashgatePlugin {
  static options: FlashgateOptions;

  static init(options: FlashgateOptions): typeof FlashgatePlugin {
    FlashgatePlugin.options = options;
    return FlashgatePlugin;
  }
}

function configure(config: RuntimeVendureConfig): RuntimeVendureConfig {
  const { apiOptions, customFields, orderOptions } = config;
  customFields.ProductVariant.push({
    name: "flashOnly",
    type: "boolean",
    defaultValue: false,
    nullable: false,
    label: [{ languageCode: LanguageCode.en, value: "Only for winners of a flash sale" }],
  });
  const guard = new CartGuard();
  orderOptions.orderInterceptors.push(guard);
  orderOptions.process.push(guard);
  orderOptions.orderItemPriceCalculationStrategy = new FlashPrices(orderOptions.orderItemPriceCalculationStrategy);
  // A signature covers the bytes as they were sent, so the JSON parser must not get them first.
  apiOptions.middleware.push({ route: WEBHOOK_PATH, handler: raw({ type: () => true }), beforeListen: true });
  return config;
}
