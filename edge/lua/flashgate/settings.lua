-- The edge's settings, from the JSON file beside nginx.conf. Read once, before the workers start.
local files = require("flashgate.files")

return require("cjson").decode(files.read(ngx.config.prefix() .. "edge.json"))
