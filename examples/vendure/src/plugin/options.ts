export interface FlashgateOptions {
  /** The operator port, such as http://127.0.0.1:8081 */
  adminUrl: string;
  /** A key with the role `shop` */
  key: string;
  tokenSecret: string;
  webhookSecret: string;
}

export const OPTIONS = Symbol("FlashgateOptions");
