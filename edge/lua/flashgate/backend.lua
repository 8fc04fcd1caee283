-- Posts a batch to a backend, by way of this Nginx's own internal listener.
local cjson = require("cjson.safe")
local log = require("flashgate.log")
local semaphore = require("ngx.semaphore")
local settings = require("flashgate.settings")

-- Longer than the listener waits, so that it is the one to notice a stalled backend.
local TIMEOUT_MS = 4500
local HEADERS = " HTTP/1.1\r\nHost: backend\r\nContent-Type: application/json\r\nAuthorization: Bearer "
  .. settings.edgeSecret
  .. "\r\nContent-Length: "

local function exchange(socket, path, body)
  local ok, err = socket:connect("127.0.0.1", settings.internalPort)
  if ok then
    ok, err = socket:send({ "POST ", path, HEADERS, #body, "\r\n\r\n", body })
  end
  if not ok then
    return nil, err
  end
  local head
  head, err = socket:receiveuntil("\r\n\r\n")()
  if not head then
    return nil, err
  end
  local length = head:match("^HTTP/1.1 200.-\r\nContent%-Length: (%d+)")
  if not length then
    return nil, head:match("^[^\r]*")
  end
  return socket:receive(tonumber(length))
end

local M = {}

-- A call costs a backend as much as dozens of its items, so thin batches of all kinds share two places.
M.THIN_TURNS = semaphore.new(2)
M.MAX_SECONDS = TIMEOUT_MS / 1000 + 0.5

-- Returns the decoded answer, or nil.
function M.post(path, items)
  local socket = ngx.socket.tcp()
  socket:settimeout(TIMEOUT_MS)
  local answer, err = exchange(socket, path, cjson.encode(items))
  if not answer then
    socket:close()
    return log.fault("backend", err)
  end
  socket:setkeepalive(50000, 64)
  answer, err = cjson.decode(answer)
  return answer or log.fault("backend", err)
end

return M
