// The console's wording, as [English, Simplified Chinese].
import { buyers } from "./words/buyers.js";
import { checks } from "./words/checks.js";
import { common } from "./words/common.js";
import { orders } from "./words/orders.js";
import { reports } from "./words/reports.js";
import { saleForm } from "./words/sale-form.js";
import { salePage } from "./words/sale-page.js";
import { staff } from "./words/staff.js";

// The names of a sale's fields. An import takes them as headings too, which SheetTest checks.
const fields = {
  "field.title": ["Title", "名称"],
  "field.id": ["Id", "活动 ID"],
  "field.description": ["Description", "描述"],
  "field.attributes": ["Attributes", "商品属性"],
  "field.imageUrl": ["Image", "图片"],
  "field.price": ["Price", "价格"],
  "field.listPrice": ["List price", "原价"],
  "field.collection": ["Collection", "专场"],
  "field.sku": ["SKU", "SKU"],
  "field.metadata": ["Metadata", "元数据"],
  "field.currency": ["Currency", "币种"],
  "field.stock": ["Stock", "库存"],
  "field.maxPerBuyer": ["Units for each buyer", "每人限购数量"],
  "field.startsAt": ["Starts", "开始时间"],
  "field.endsAt": ["Ends", "结束时间"],
  "field.holdSeconds": ["Seconds to pay", "支付时限（秒）"],
  "field.graceSeconds": ["Seconds of grace", "宽限时间（秒）"],
  "field.loginUrl": ["Login URL", "登录地址"],
  "field.checkoutUrl": ["Checkout URL", "收银台地址"],
  "field.webhookUrl": ["Webhook URL", "Webhook 地址"],
  "field.mode": ["How winners are chosen", "销售方式"],
  "field.delivery": ["Delivery", "配送"],
  "field.beacon": ["Beacon", "外部随机源"],
  "field.turnSeconds": ["Seconds for a turn", "轮到后的下单时限（秒）"],
  "field.releasePerMinute": ["Buyers a minute", "每分钟放行人数"],
  "field.maxHolds": ["Holds a buyer may give up", "每人可放弃订单次数"],
  "field.requires": ["Required claims", "令牌声明要求"],
};

export const words = {
  ...fields,
  ...common,
  ...saleForm,
  ...salePage,
  ...checks,
  ...reports,
  ...buyers,
  ...orders,
  ...staff,
};
