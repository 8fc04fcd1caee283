-- The edge's time, as its answers tell it.
local M = {}

function M.iso_time(millis)
  return os.date("!%Y-%m-%dT%H:%M:%S", math.floor(millis / 1000)) .. (".%03dZ"):format(millis % 1000)
end

local member, member_time

-- `serverTime`, and the end of the JSON object.
function M.closing_member()
  local time = ngx.now()
  if member_time ~= time then
    member, member_time = '"serverTime":"' .. M.iso_time(math.floor(time * 1000 + 0.5)) .. '"}', time
  end
  return member
end

return M
