package dev.flashgate.eligibility;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column's heading says about whether the buyers' ids are below it. The first that fits counts. */
enum Heading {
    BUYER_ID("(user|buyer|customer|member|用户|买家|会员|客户)id"),
    /** As sure as the first in a row of headings, but in a list of names it may be somebody's. */
    SHORT_BUYER_ID("uid|sub"),
    /** The id of whatever the rows are. */
    PLAIN_ID("id"),
    /** What some shops know their buyers by, and others do not. */
    ACCOUNT("(user|buyer|customer|member|account|client|login|external)(id|uuid|login|no|number|code|ref)"
            + "|username|loginname|accountname|openid|unionid|uuid"
            + "|(用户|买家|会员|客户)(名|号|编号|卡号|账号|会员名)|账号|帐号"),
    CONTACT("(user|buyer|customer|member|billing)?(e?mail(address)?|(phone|mobile)(no|number)?)"
            + "|(电子)?邮箱(地址)?|电子邮件|手机(号码?)?"),
    PERSON("user|buyer|customer|member|account|login|用户|买家|会员|客户"),
    /** The rows are orders, so a plain id is an order's. */
    ORDER("order(id|no|number|date|status|total)|lineitem.*|订单(号|编号|状态|id)"),
    /** Made of the words that headings and titles are made of. */
    OTHER("((user|buyer|customer|member|account|client|subscriber|winner|e?mail|address|addresse|name|nick|screen"
            + "|display|first|last|full|handle|id|identifier|number|code|card|vip|white|allow|list|eligible|value"
            + "|column\\d*|sheet\\d*)s?){1,4}|.*(名单|列表|昵称|姓名|名称|编号|序号|卡号|标识)"),
    NONE("(?s).*");

    private static final Pattern FILLER = Pattern.compile("[\\s\\p{Cf}_.:*#-]");

    private final Pattern spelling;

    Heading(String spelling) {
        this.spelling = Pattern.compile(spelling);
    }

    static Heading of(String text) {
        String simple = simplified(text);
        return Stream.of(values())
                .filter(heading -> heading.spelling.matcher(simple).matches())
                .findFirst()
                .orElseThrow();
    }

    /** The same for "User ID", "user_id" and "ＵＳＥＲ　ＩＤ". */
    static String simplified(String text) {
        return FILLER.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }

    boolean isBuyerId() {
        return this == BUYER_ID || this == SHORT_BUYER_ID;
    }

    /** Whether this is enough in a file that has no other column. */
    boolean servesAlone() {
        return compareTo(PERSON) <= 0;
    }
}
