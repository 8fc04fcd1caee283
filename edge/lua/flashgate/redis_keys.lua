-- The names of the Redis keys that the edge shares with the backend.
local cjson = require("cjson")
local files = require("flashgate.files")
local settings = require("flashgate.settings")

local NAMES = cjson.decode(files.read(settings.scriptDir .. "/keys.json"))

local M = { TRAFFIC_PREFIX = NAMES.trafficPrefix }

-- In the order that sale_prelude.lua takes them.
function M.of_sale(id)
  local keys = {}
  for i, name in ipairs(NAMES.saleKeys) do
    keys[i] = NAMES.salePrefix:format(id) .. name
  end
  return keys
end

return M
