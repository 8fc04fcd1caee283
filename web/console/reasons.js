// What is wrong with a field, by the API's reason, in English and Chinese. The blanks are the problem's values.
export const reasons = {
  required: ["Required", "必填"],
  unknown_field: ["Not a field of this call, which takes {fields}", "不是此接口的字段，可用的字段有 {fields}"],
  not_utf8: ["Not UTF-8, or was cut off", "不是 UTF-8 编码，或内容不完整"],
  not_json: ["Not valid JSON: {error}", "不是有效的 JSON：{error}"],
  not_an_object: ["Must be a JSON object", "须为 JSON 对象"],
  not_a_picture: ["Must be a PNG, JPEG, WebP, GIF or AVIF picture", "须为 PNG、JPEG、WebP、GIF 或 AVIF 图片"],
  not_text: ["Must be text, in quotes", "须为带引号的文本"],
  wrong_length: ["Must be from {min} to {max} characters long", "长度须为 {min} 至 {max} 个字符"],
  wrong_byte_length: ["Must be 1 to {max} bytes long", "长度须为 1 至 {max} 字节"],
  half_surrogate: ["Has half of a surrogate pair", "含有不完整的字符"],
  not_ascii: ["Must be printable ASCII", "只能包含可打印的 ASCII 字符"],
  unfit_for_url: [
    "Must be able to stand in a URL, so not . or .. and with no NUL",
    "须能放入网址：不能是 . 或 ..，也不能含 NUL",
  ],
  not_a_slug: [
    "Must be a slug: small letters, digits, - and _, starting with a letter or digit",
    "只能包含小写字母、数字、- 和 _，且以字母或数字开头",
  ],
  not_whole: ["Must be a whole number, not {value}", "须为整数，而不是 {value}"],
  not_whole_up_to: ["Must be a whole number of at most {max}", "须为不超过 {max} 的整数"],
  out_of_range: ["Must be from {min} to {max}", "须在 {min} 至 {max} 之间"],
  zero: ["Must not be 0", "不能为 0"],
  not_a_flag: ["Must be true or false", "须为 true 或 false"],
  not_a_choice: ["Must be {choices}", "须为 {choices}"],
  wrong_form: ["Has the wrong form", "格式不正确"],
  not_a_time: [
    "Must be an ISO 8601 time with an offset, such as 2030-11-11T20:00:00+08:00",
    "须为带时区偏移的 ISO 8601 时间，例如 2030-11-11T20:00:00+08:00",
  ],
  no_offset: ["Has no UTC offset; add one, such as Z or +08:00", "缺少时区偏移，请加上 Z 或 +08:00 等"],
  wrong_year: ["Must be in the years {min} to {max}", "年份须在 {min} 至 {max} 之间"],
  in_the_future: ["In the future", "不能是将来的时间"],
  not_after_start: ["Must be after the start", "须晚于开始时间"],
  not_soon: ["Must be within the next {days} days", "须在未来 {days} 天之内"],
  not_a_currency: ["Must be an ISO 4217 code, such as CNY or USD", "须为 ISO 4217 代码，例如 CNY 或 USD"],
  not_a_url: ["Not a URL: {error}", "不是有效的网址：{error}"],
  not_a_web_url: [
    "Must be an http or https URL with a host name and no user name",
    "须为 http 或 https 网址，且不含用户名",
  ],
  too_many_texts: ["Must be an object of at most {max} texts", "最多 {max} 项"],
  not_a_list: ["Must be a list of 1 to {max} objects", "须为 1 至 {max} 项的列表"],
  repeated_id: ["{id} is also the id of an earlier item", "{id} 与前面的规格 ID 重复"],
  not_with_items: ["Must be left out, since each item has its own", "每个规格各有库存，此项须留空"],
  wrong_total_stock: ["Must have from 1 to {max} units in all", "总库存须在 1 至 {max} 之间"],
  no_such_item: ["{id} is not an item of this sale", "{id} 不是本活动的规格"],
  only_for_draws: ["Only for a sale with mode draw", "仅适用于抽签活动"],
  only_for_queues: ["Only for a sale with mode queue", "仅适用于排队活动"],
  only_with_entries: ["Only for a queue or a draw", "仅适用于排队或抽签活动"],
  not_claims: [
    "Must be at most {max} claims, each with a text, a whole number, true or false, or a list of up to {values} of those",
    "最多 {max} 项声明，每项的值须为文本、整数、true 或 false，或最多 {values} 个这样的值",
  ],
  not_a_buyer: ["Must be 1 to {max} bytes of UTF-8, and not 0", "须为 1 至 {max} 字节的 UTF-8 文本，且不能为 0"],
  no_idempotency_key: [
    "Send this header, with 1 to 255 ASCII characters that name this one change",
    "请发送此请求头，用 1 至 255 个 ASCII 字符标识这次变更",
  ],
  too_much_stock: ["Would take the stock above {max}", "会使库存超过 {max}"],
  too_large_withdrawal: ["One call can withdraw at most {max} units", "一次最多撤回 {max} 件"],
  not_a_key_name: [
    "Takes small letters and digits, and after the first also - _ . and @",
    "只能包含小写字母、数字、-、_、. 和 @，且以字母或数字开头",
  ],
  reserved_key_name: ["Belongs to a key in the settings", "该名称属于配置文件中的密钥"],
  not_a_cursor: ["Must be the next value of an earlier page", "须为之前某一页返回的 next 值"],
  not_a_batch: ["Must list 1 to {max} buyers, none of them 0", "须列出 1 至 {max} 位买家，且不能为 0"],
  not_percent_encoded: ["Not properly percent-encoded", "百分号编码不正确"],
  bare_semicolon: ["Must have each ; written as %3B", "每个 ; 须写作 %3B"],
  not_http: ["Has a character that HTTP does not allow there", "含有 HTTP 不允许的字符"],
  broke_off: ["Broke off before its end", "上传未完成就中断了"],
  file_not_utf8: ["Not UTF-8 text; save it as CSV UTF-8", "文件不是 UTF-8 文本，请另存为“CSV UTF-8”"],
  open_quote: ["Has a quote that is not closed at the end of its cell", "引号没有在单元格末尾闭合"],
  no_headings: [
    "Has several columns and no headings; put user_id above the ids",
    "有多列但没有标题，请在 ID 列上方写上 user_id",
  ],
  too_many_columns: [
    "Has more columns than the heading; quote a cell that holds the separator",
    "列数多于标题行，请给含分隔符的单元格加上引号",
  ],
  repeated_heading: [
    "Several columns have this heading; rename one in the file",
    "有多列使用这个列名，请在文件中修改其中一个",
  ],
  no_such_heading: [
    "No such heading is in the first {rows} rows. Type the heading of the right one here. The columns are {columns}",
    "前 {rows} 行中没有这个列名。请在此填写列名。文件中的列：{columns}",
  ],
  no_id_column: [
    "No heading says which column holds the buyers' ids. Type the heading of the right one here. The columns are {columns}",
    "无法从标题判断哪一列是买家 ID。请在此填写列名。文件中的列：{columns}",
  ],
  several_id_columns: [
    "More than one column may hold the buyers' ids. Type the heading of the right one here. The columns are {columns}",
    "有多列可能是买家 ID。请在此填写列名。文件中的列：{columns}",
  ],
  maybe_order_ids: [
    "{heading} may be the id of an order. Type the heading of the right one here. The columns are {columns}",
    "{heading} 可能是订单的 ID。请在此填写列名。文件中的列：{columns}",
  ],
  maybe_row_numbers: [
    "{heading} may only number the rows. Type the heading of the right one here. The columns are {columns}",
    "{heading} 可能只是行号。请在此填写列名。文件中的列：{columns}",
  ],
  no_ids: [
    "Has no buyer ids; to let everyone take part, delete the list",
    "文件中没有买家 ID。如需对所有人开放，请移除名单",
  ],
  no_ids_in_column: [
    'Has no buyer ids in the column "{heading}"; to let everyone take part, delete the list',
    "“{heading}”列中没有买家 ID。如需对所有人开放，请移除名单",
  ],
  too_many_ids: ["Past the limit of {max} buyers", "超过 {max} 位买家的上限"],
  id_above_heading: [
    "May be an id, but stands above the heading; move or remove it",
    "可能是 ID，却位于标题之上，请移动或删除",
  ],
  id_too_long: ["Has an id of more than {max} bytes", "ID 超过 {max} 字节"],
  id_with_control: ["Has a line break or a control character in its id", "ID 中含有换行或控制字符"],
  id_formatted: [
    "{id} has been rounded or formatted by a spreadsheet; export the column as text",
    "{id} 已被表格软件舍入或改变格式，请将该列按文本导出",
  ],
  id_converted: [
    "{id} has been made a date, time or truth value by a spreadsheet; export the column as text",
    "{id} 已被表格软件转成日期、时间或逻辑值，请将该列按文本导出",
  ],
  id_is_error: [
    "{id} is a spreadsheet's error, not an id; export the column as text",
    "{id} 是表格软件的错误值，不是 ID，请将该列按文本导出",
  ],
  id_rounded: [
    "{id} has only zeros after 15 digits, so a spreadsheet has rounded it; export the column as text",
    "{id} 第 15 位之后全是 0，已被表格软件舍入，请将该列按文本导出",
  ],
  id_unpadded: [
    "{id} has lost the zeros that the other ids start with; export the column as text",
    "{id} 丢失了其他 ID 开头都有的 0，请将该列按文本导出",
  ],
  id_masked: ["{id} is masked or garbled; export the whole ids", "{id} 已被打码或是乱码，请导出完整的 ID"],
  id_is_title: [
    "{id} looks like a title or a heading; put user_id on the line above the first id",
    "{id} 像是标题，请在第一个 ID 的上一行写上 user_id",
  ],
  id_is_note: [
    "{id} looks like a total or a note; remove it, or move it up if it is an id",
    "{id} 像是合计或备注，请删除；如果确是 ID，请将它上移",
  ],
  no_sale_headings: [
    "Has no row of headings, such as id, title and price, in its first {rows} rows",
    "前 {rows} 行中没有标题行（如 id、title、price）",
  ],
  unknown_heading: [
    "Not a heading that an import knows; remove the column, or use one of {headings}",
    "无法识别此列名，请删除该列，或改用：{headings}",
  ],
  same_column: ["Means the same as the column {other}; remove one", "与“{other}”列含义相同，请删除其中一列"],
  missing_column: ["This column is missing; add it", "缺少此列，请添加"],
  no_heading_above: [
    "{value} has no heading above it; add one, or empty the column",
    "{value} 所在的列没有标题，请添加标题或清空该列",
  ],
  no_sales: ["Has no sales below its headings", "标题行下没有活动"],
  too_many_rows: [
    "Past the limit of {sales} sales or {rows} rows; split the file",
    "超过 {sales} 个活动或 {rows} 行的上限，请拆分文件",
  ],
  repeated_sale: [
    "Line {first} has this id too; give this row another id, or an item",
    "第 {first} 行已使用此 ID，请换一个 ID 或填写规格",
  ],
  rows_disagree: [
    "Differs from line {first} of the same sale; make them equal, or leave this cell empty",
    "与同一活动的第 {first} 行不一致，请改为相同或留空",
  ],
  exists_otherwise: [
    "The sale exists, and has “{value}” here; edit or delete the sale, or change the cell",
    "该活动已存在，此处的值为“{value}”。请编辑或删除该活动，或修改单元格",
  ],
  not_an_amount: [
    "{value} is not an amount; write one such as 19.90 or 19,90",
    "{value} 不是金额，请写成 19.90 这样的形式",
  ],
  ambiguous_amount: [
    "{value} can be read in two ways; write {whole} or {fraction}",
    "{value} 有两种读法，请写成 {whole} 或 {fraction}",
  ],
  too_many_decimals: [
    "{value} has more than the {digits} decimals of {currency}; round it",
    "{value} 的小数位数超过 {currency} 的 {digits} 位，请先舍入",
  ],
  other_currency: [
    "{value} is not in {currency}; correct the amount or the currency",
    "{value} 的币种不是 {currency}，请修改金额或币种",
  ],
  unreadable_time: [
    "{value} is not a date with a time of day; write one such as 2030-11-21 20:00",
    "{value} 不是完整的日期和时间，请写成 2030-11-21 20:00 这样的形式",
  ],
  ambiguous_date: [
    "{value} can be read in two ways; write the date as {dayFirst} or {monthFirst}",
    "{value} 有两种读法，请将日期写成 {dayFirst} 或 {monthFirst}",
  ],
  no_zone: [
    "{value} has no UTC offset; choose the time zone of such times",
    "{value} 没有时区偏移，请选择这类时间所在的时区",
  ],
  not_a_zone: ["Must be a time zone, such as Europe/Berlin or +08:00", "须为时区，例如 Asia/Shanghai 或 +08:00"],
  skipped_time: [
    "{value} does not exist in {zone}, where the clocks go forward then; choose another time",
    "{zone} 因夏令时跳过了 {value}，请换一个时间",
  ],
  repeated_time: [
    "{value} comes twice in {zone}, where the clocks go back then; add {earlier} or {later} to it",
    "{zone} 因夏令时结束会出现两次 {value}，请在其后加上 {earlier} 或 {later}",
  ],
};
