import { fileURLToPath } from "node:url";
import type { INestApplicationContext } from "@nestjs/common";
import { dummyPaymentHandler, LanguageCode } from "@vendure/core";
import { importProductsFromCsv, populateInitialData } from "@vendure/core/cli/index.js";
import { pretendCard } from "./pretend-card.js";

const PRODUCTS = fileURLToPath(new URL("../../src/demo/products.csv", import.meta.url));

/** Fills an empty shop: 20% tax, one way to ship, two ways to pay, and a few products. */
export async function seed(app: INestApplicationContext): Promise<void> {
  await populateInitialData(app, {
    defaultLanguage: LanguageCode.en,
    defaultZone: "Americas",
    countries: [{ code: "US", name: "United States", zone: "Americas" }],
    taxRates: [{ name: "Standard", percentage: 20 }],
    shippingMethods: [{ name: "Parcel", price: 500 }],
    paymentMethods: [
      { name: "Card", handler: { code: pretendCard.code, arguments: [] } },
      {
        name: "Pay later",
        handler: { code: dummyPaymentHandler.code, arguments: [{ name: "automaticSettle", value: "false" }] },
      },
    ],
    collections: [],
  });
  const { errors = [] } = await importProductsFromCsv(app, PRODUCTS, LanguageCode.en);
  if (errors.length > 0) throw new Error(errors.join("\n"));
}
