package dev.flashgate.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns that a sheet may have. A new field of a sale needs one more line here. */
enum Column {
    ID("id", Kind.CODE, Owner.SALE, "sale", "sale id", "slug", "活动 ID"),
    TITLE("title", Kind.TEXT, Owner.SALE, "name", "product", "名称", "商品名称"),
    DESCRIPTION("description", Kind.TEXT, Owner.SALE, "描述"),
    IMAGE_URL("imageUrl", Kind.TEXT, Owner.ITEM_IF_DIFFERENT, "image", "图片"),
    PRICE("price", Kind.AMOUNT, Owner.ITEM_IF_DIFFERENT, "sale price", "价格"),
    LIST_PRICE("listPrice", Kind.AMOUNT, Owner.SALE, "usual price", "compare at price", "原价"),
    CURRENCY("currency", Kind.CURRENCY, Owner.SALE, "币种"),
    STOCK("stock", Kind.WHOLE, Owner.ROW, "quantity", "qty", "units", "库存"),
    SKU("sku", Kind.CODE, Owner.ROW),
    STARTS_AT("startsAt", Kind.TIME, Owner.SALE, "starts", "start", "start time", "开始时间"),
    ENDS_AT("endsAt", Kind.TIME, Owner.SALE, "ends", "end", "end time", "结束时间"),
    COLLECTION("collection", Kind.CODE, Owner.SALE, "专场"),
    MAX_PER_BUYER("maxPerBuyer", Kind.WHOLE, Owner.SALE, "units for each buyer", "limit", "每人限购数量"),
    HOLD_SECONDS("holdSeconds", Kind.WHOLE, Owner.SALE, "seconds to pay", "支付时限（秒）"),
    GRACE_SECONDS("graceSeconds", Kind.WHOLE, Owner.SALE, "seconds of grace", "宽限时间（秒）"),
    MODE("mode", Kind.CHOICE, Owner.SALE, "how winners are chosen", "销售方式"),
    DELIVERY("delivery", Kind.CHOICE, Owner.SALE, "配送"),
    BEACON("beacon", Kind.TEXT, Owner.SALE, "外部随机源"),
    TURN_SECONDS("turnSeconds", Kind.WHOLE, Owner.SALE, "seconds for a turn", "轮到后的下单时限（秒）"),
    RELEASE_PER_MINUTE("releasePerMinute", Kind.WHOLE, Owner.SALE, "buyers a minute", "pace", "每分钟放行人数"),
    MAX_HOLDS("maxHolds", Kind.WHOLE, Owner.SALE, "holds a buyer may give up", "每人可放弃订单次数"),
    REQUIRES("requires", Kind.CLAIM, Owner.SALE_BY_NAME, "required claims", "令牌声明要求"),
    LOGIN_URL("loginUrl", Kind.TEXT, Owner.SALE, "登录地址"),
    CHECKOUT_URL("checkoutUrl", Kind.TEXT, Owner.SALE, "收银台地址"),
    WEBHOOK_URL("webhookUrl", Kind.TEXT, Owner.SALE, "Webhook 地址"),
    ATTRIBUTES("attributes", Kind.TEXT, Owner.SALE_BY_NAME, "attribute", "商品属性"),
    METADATA("metadata", Kind.CODE, Owner.SALE_BY_NAME, "元数据"),
    ITEM("title", Kind.TEXT, Owner.ITEM, "item", "items", "size", "variant", "规格", "规格名称"),
    ITEM_ID("id", Kind.CODE, Owner.ITEM, "规格 ID"),
    ITEM_STOCK("stock", Kind.WHOLE, Owner.ITEM, "规格库存"),
    ITEM_PRICE("price", Kind.AMOUNT, Owner.ITEM, "规格价格"),
    ITEM_SKU("sku", Kind.CODE, Owner.ITEM, "规格 SKU"),
    ITEM_IMAGE_URL("imageUrl", Kind.TEXT, Owner.ITEM, "item image", "规格图片");

    /** Whose value a cell is. */
    enum Owner {
        SALE,
        /** One entry of an object, named by a heading such as {@code attributes.Colour}. */
        SALE_BY_NAME,
        ITEM,
        /** The item's on an item's row, and else the sale's. */
        ROW,
        /** The sale's on its own row, and the item's where that differs. */
        ITEM_IF_DIFFERENT
    }

    /** In the API's sale, or for an item's column, in its item. */
    final String field;

    final Kind kind;
    final Owner owner;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> aliases;

    Column(String field, Kind kind, Owner owner, String... aliases) {
        this.field = field;
        this.kind = kind;
        this.owner = owner;
        this.aliases = List.of(aliases);
    }

    static Optional<Column> called(String name) {
        String wanted = Spelling.bare(name);
        return Stream.of(values())
                .filter(column -> column.names().map(Spelling::bare).anyMatch(wanted::equals))
                .findAny();
    }

    /** The heading that the manual gives it. */
    String heading() {
        return switch (owner) {
            case ITEM -> this == ITEM ? "item" : "item" + Character.toUpperCase(field.charAt(0)) + field.substring(1);
            case SALE_BY_NAME -> field + ".NAME";
            default -> field;
        };
    }

    private Stream<String> names() {
        return Stream.concat(
                owner == Owner.ITEM ? Stream.of("item" + field, "items" + field) : Stream.of(field), aliases.stream());
    }
}
