import { Inject } from "@nestjs/common";
import { Args, Mutation, Query, Resolver } from "@nestjs/graphql";
import { Allow, Ctx, CustomerService, ForbiddenError, Permission, type RequestContext } from "@vendure/core";
import { gql } from "graphql-tag";
import { SignJWT } from "jose";
import { Carts } from "./carts.js";
import { type FlashgateOptions, OPTIONS } from "./options.js";
import { orderSchema } from "./order-win.resolver.js";

const TOKEN_LIFETIME = "2h";

export const shopSchema = gql`
  ${orderSchema}

  extend type Query {
    "Lets the signed-in customer take part in flash sales"
    flashgateToken: String!
  }

  extend type Mutation {
    "Puts the goods of a held Flashgate order into the cart, in place of any earlier win. It is safe to repeat."
    addFlashgateWinToOrder(flashgateOrderId: String!): Order!
  }
`;

/** What a storefront calls: one query before the sale, and one mutation after a win. */
@Resolver()
export class ShopResolver {
  constructor(
    @Inject(OPTIONS) private readonly options: FlashgateOptions,
    private readonly customers: CustomerService,
    private readonly carts: Carts,
  ) {}

  @Query()
  @Allow(Permission.Authenticated)
  async flashgateToken(@Ctx() ctx: RequestContext): Promise<string> {
    return new SignJWT()
      .setProtectedHeader({ alg: "HS256" })
      .setSubject(await this.buyerId(ctx))
      .setExpirationTime(TOKEN_LIFETIME)
      .sign(Buffer.from(this.options.tokenSecret));
  }

  @Mutation()
  @Allow(Permission.Authenticated)
  async addFlashgateWinToOrder(@Ctx() ctx: RequestContext, @Args("flashgateOrderId") heldId: string) {
    return this.carts.addWin(ctx, await this.buyerId(ctx), heldId);
  }

  private async buyerId(ctx: RequestContext): Promise<string> {
    const customer = ctx.activeUserId && (await this.customers.findOneByUserId(ctx, ctx.activeUserId));
    if (!customer) throw new ForbiddenError();
    return String(customer.id);
  }
}
