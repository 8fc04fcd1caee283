import { Injectable, type OnModuleInit } from "@nestjs/common";
import { EventBus, FulfillmentEvent, UserInputError } from "@vendure/core";
import { Wins } from "./wins.js";

/**
 * Lets an order ship only once Flashgate has confirmed its win. A FulfillmentProcess could refuse too, but would
 * leave a half-made fulfillment behind that blocks the next try.
 */
@Injectable()
export class FulfillmentGuard implements OnModuleInit {
  constructor(
    private readonly events: EventBus,
    private readonly wins: Wins,
  ) {}

  onModuleInit(): void {
    this.events.registerBlockingEventHandler({
      id: "flashgate-fulfillment",
      event: FulfillmentEvent,
      handler: async ({ ctx, input }) => {
        for (const order of input?.orders ?? []) {
          const win = await this.wins.ofOrder(ctx, order.id);
          if (win && win.state !== "confirmed") {
            throw new UserInputError(`Order ${order.code} cannot ship, as its win is ${win.state} and not confirmed`);
          }
        }
      },
    });
  }
}
