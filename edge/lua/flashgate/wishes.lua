-- Reads what a click asks for from its query. A wish has `spelled`, an item's number for each unit, and `first`, a
-- chain of { number, count, next }. One that the sale cannot take has `flaw`, the answer that says why.
local answers = require("flashgate.answers")
local lrucache = require("resty.lrucache")

local MAX_KEPT_QUERY = 256

local function flawed(field, reason, detail)
  return { spelled = "", flaw = answers.invalid(field, reason, detail) }
end

local function count_in(text)
  return type(text) == "string" and text:find("^%d+$") and tonumber(text) > 0 and tonumber(text)
end

local function wish_for(catalog, field, counts)
  local numbers, total = {}, 0
  for number, count in pairs(counts) do
    numbers[#numbers + 1], total = number, total + count
  end
  if total > catalog.limit then
    return flawed(field, "over_the_limit", ("asks for more than this sale's limit of %d"):format(catalog.limit))
  end
  table.sort(numbers)
  local first, spelled = nil, ""
  for i = #numbers, 1, -1 do
    first = { number = numbers[i], count = counts[numbers[i]], next = first }
    spelled = ("," .. numbers[i]):rep(first.count) .. spelled
  end
  return { first = first, spelled = spelled:sub(2) }
end

local function read_quantity(catalog, query)
  if query.items then
    return flawed("items", "no_such_item", "this sale has none; ask for a number of units as ?quantity=2")
  end
  local count = count_in(query.quantity or "1")
  return count and wish_for(catalog, "quantity", { [0] = count })
    or flawed("quantity", "wrong_form", "must be one whole number from 1 up")
end

local function read_items(catalog, query)
  local example = ("?items=%s or ?items=%s:2"):format(catalog.ids[1], catalog.ids[1])
  if query.quantity then
    return flawed("quantity", "not_with_items", "is not for a sale with items; ask as " .. example)
  end
  local counts = {}
  for _, list in ipairs(type(query.items) == "table" and query.items or { query.items }) do
    for line in (list == true and "" or list):gmatch("[^,]+") do
      local id, count = line:match("^([%w_-]+):(.*)$")
      id, count = id or line:match("^[%w_-]+$"), count_in(count or "1")
      if not id or #id > 64 or not count then
        return flawed("items", "wrong_form", "must be items' ids with counts from 1 up, as in " .. example)
      elseif not catalog.numbers[id] then
        return flawed("items", "no_such_item", id .. " is not an item of this sale")
      end
      counts[catalog.numbers[id]] = (counts[catalog.numbers[id]] or 0) + count
    end
  end
  return next(counts) and wish_for(catalog, "items", counts)
    or flawed("items", "required", "is required in this sale; ask as " .. example)
end

local function read(catalog, text)
  local wish = (catalog.ids[1] and read_items or read_quantity)(catalog, ngx.decode_args(text, 0))
  wish.tag = catalog.tag
  return wish
end

-- A crowd asks for the same few things.
local kept = lrucache.new(4096)

local M = {}

-- These stand in place of a query.
M.UNCHECKED = { spelled = "", flaw = "busy" }
M.BLOCKED = { spelled = "", flaw = "blocked" }
M.NOT_ELIGIBLE = { spelled = "", flaw = "not_eligible" }
M.A_PLACE = { spelled = "0" }

function M.of(catalog, query)
  if type(query) == "table" then
    return query
  elseif not query then
    catalog.unsaid = catalog.unsaid or read(catalog, "")
    return catalog.unsaid
  end
  local wish = kept:get(query)
  if not wish or wish.tag ~= catalog.tag then
    wish = read(catalog, query)
    if #query <= MAX_KEPT_QUERY then
      kept:set(query, wish)
    end
  end
  return wish
end

return M
