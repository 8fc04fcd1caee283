-- What can be asked for in a sale and by whom, and how each item's supply is told.
local answers = require("flashgate.answers")
local cjson = require("cjson")

local ZERO = ("0"):byte()

local Catalog = {}
Catalog.__index = Catalog

-- A level is as shelves.lua says. The unnamed item has the number 0, and the first place.
local function level_in(supply, item)
  return supply:byte(math.max(item, 1)) - ZERO
end

function Catalog:refusal(item, level)
  local key = item * 32 + level
  self.refusals[key] = self.refusals[key] or answers.shortage(self.ids[item], level)
  return self.refusals[key]
end

-- The refusal for the first item of which the wish needs more than there is.
function Catalog:shortage(wish, supply)
  local item = wish.first
  repeat
    local level = level_in(supply, item.number)
    if level < item.count then
      return self:refusal(item.number, level)
    end
    item = item.next
  until not item
end

-- The status answer's `items`, as a JSON member. Without a supply, all are open.
function Catalog:statuses(supply)
  if not self.ids[1] then
    return ""
  elseif not self.member or self.member_supply ~= supply then
    local items = {}
    for item, id in ipairs(self.ids) do
      local level = supply and level_in(supply, item) or 1
      items[item] = ('{"id":"%s","status":"%s"}'):format(id, level > 0 and "open" or answers.shortage_code(level))
    end
    self.member, self.member_supply = '"items":[' .. table.concat(items, ",") .. "],", supply
  end
  return self.member
end

local function has_any(values, allowed)
  for _, value in ipairs(values) do
    if allowed[value] then
      return true
    end
  end
  return false
end

-- Whether a token has an allowed value, or a list with one, for each claim that the sale requires.
function Catalog:admits(claims)
  for _, rule in ipairs(self.rules) do
    local found = claims[rule.claim]
    if not (rule.allowed[found] or (type(found) == "table" and has_any(found, rule.allowed))) then
      return false
    end
  end
  return true
end

local function rules_of(requires)
  local rules = {}
  for claim, values in pairs(cjson.decode(requires)) do
    local allowed = {}
    for _, value in ipairs(type(values) == "table" and values or { values }) do
      allowed[value] = true
    end
    rules[#rules + 1] = { claim = claim, allowed = allowed }
  end
  return rules
end

local M = {}

-- The text is the limit for each buyer, and then the items' ids.
function M.new(tag, text, edition, mode, requires)
  local self = { tag = tag, edition = tonumber(edition), limit = tonumber(text:match("^%d+")) }
  self.ids, self.numbers, self.refusals, self.rules = {}, {}, {}, rules_of(requires)
  for id in text:gmatch(" (%S+)") do
    self.ids[#self.ids + 1] = id
    self.numbers[id] = #self.ids
  end
  self.is_line = mode == "queue"
  self.has_wishes = mode == "draw" and (self.limit > 1 or #self.ids > 0)
  return setmetatable(self, Catalog)
end

return M
