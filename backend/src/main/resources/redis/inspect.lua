#!lua flags=allow-oom
-- Says how far a sale's copy has come. A damaged copy is dropped, so that it is built again from the start.
-- ARGV: optionally a seq that MySQL never reached; a copy that stands there is dropped too.
-- Returns the newest seq applied, 0 when there is no copy.
local health, sale = read_sale()
for _, key in ipairs(KEYS) do
  local item = health ~= "missing" and string.match(key, ":free:(%d+)$")
  if item and redis.call("LLEN", key) ~= shelf_of(item).listed then
    health = "damaged"
  end
end
if health == "damaged" or (health ~= "missing" and sale.seq == tonumber(ARGV[1])) then
  drop_copy()
  return 0
end
return sale.seq
