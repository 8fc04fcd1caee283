-- Counts each buyer's requests per second, across this edge's workers.
local bit = require("bit")
local ffi = require("ffi")

local band, bxor, lshift, rol, rshift = bit.band, bit.bxor, bit.lshift, bit.rol, bit.rshift
local byte, floor = string.byte, math.floor
local shared = ngx.shared.rates

-- Most buyers click once, and the shared dictionary is a fifth of a refusal's cost. So a buyer's first request to a
-- worker in each second only sets a mark here, and goes uncounted. Buyers who share a mark are counted sooner.
local MARKS = 2 ^ 19
local marks = ffi.new("int32_t[?]", MARKS / 32)
local marks_second

local function mark_of(buyer)
  local hash = 0
  for i = 1, #buyer do
    hash = bxor(hash + rol(hash, 7), byte(buyer, i))
  end
  return band(bxor(hash, rol(hash, 13)), MARKS - 1)
end

local M = {}

function M.allows(buyer, per_second, now)
  if floor(now) ~= marks_second then
    marks_second = floor(now)
    ffi.fill(marks, ffi.sizeof(marks))
  end
  local mark = mark_of(buyer)
  local word, flag = rshift(mark, 5), lshift(1, mark)
  if band(marks[word], flag) == 0 then
    marks[word] = bxor(marks[word], flag)
    return true
  end
  return (shared:incr(buyer, 1, 0, 1) or 0) <= per_second
end

return M
