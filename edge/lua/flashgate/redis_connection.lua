-- Opens connections to a Redis node, or takes them from a pool.
local names = require("flashgate.names")
local settings = require("flashgate.settings").redis

local has_openresty_client, client = pcall(require, "resty.redis")
if not has_openresty_client then
  client = require("nginx.redis")
end

local function greet(connection, host)
  if settings.tls then
    -- Debian's client has no TLS option, so the handshake is made on its socket.
    local ok, err = connection._sock:sslhandshake(false, host, true)
    if not ok then
      return nil, err
    end
  end
  if settings.user ~= "" then
    return connection:auth(settings.user, settings.password)
  elseif settings.password == "" then
    return true
  end
  return connection:auth(settings.password)
end

local M = {}

M.TIMEOUT_MS = 1000

function M.open(node, pool)
  local host, port = node:match("^(.*):(%d+)$")
  local connection = client:new()
  connection:set_timeout(M.TIMEOUT_MS)
  local ok, err = connection:connect(names.resolve(host), tonumber(port), { pool = pool })
  if ok and connection:get_reused_times() == 0 then
    ok, err = greet(connection, host)
    if not ok then
      connection:close()
      -- Some builds report a certificate that they refused only as a closed socket.
      err = settings.tls and err .. " (is its certificate signed by redis.ca-file, for this name?)" or err
    end
  end
  return ok and connection or nil, err
end

function M.keep(connection)
  connection:set_keepalive(60000, 32)
end

return M
