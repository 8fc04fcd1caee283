import { Parent, ResolveField, Resolver } from "@nestjs/graphql";
import { Ctx, type Order, type RequestContext } from "@vendure/core";
import { gql } from "graphql-tag";
import { Wins } from "./wins.js";

export const orderSchema = gql`
  type FlashgateWin {
    "The Flashgate order that was put into the cart"
    heldId: String!
    "The Flashgate order that the payment confirmed, which is a new one if the hold expired before the report arrived"
    confirmedId: String
    "held, lapsed, paid, confirmed, refunded or refund_due"
    state: String!
  }

  extend type Order {
    flashgateWin: FlashgateWin
  }
`;

/** Shows an order's win, in both APIs. */
@Resolver("Order")
export class OrderWinResolver {
  constructor(private readonly wins: Wins) {}

  @ResolveField()
  flashgateWin(@Ctx() ctx: RequestContext, @Parent() order: Order) {
    return this.wins.ofOrder(ctx, order.id);
  }
}
