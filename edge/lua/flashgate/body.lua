-- Reads a request's body within a deadline. Nginx itself limits only the gap between two bytes.
-- A light thread cannot keep the time: it would wake up inside the error page that a broken body leads to.
local ffi = require("ffi")
local request = require("flashgate.request")

ffi.cdef([[int flashgate_shutdown(int, int) asm("shutdown");]])

local var = ngx.var

local MAX_SECONDS = 10
local SHUT_RDWR = 2

local reading = {}

local function hang_up_on_the_late()
  for key, reader in pairs(reading) do
    if ngx.now() > reader.deadline then
      reading[key] = nil
      ffi.C.flashgate_shutdown(reader.socket, SHUT_RDWR)
    end
  end
end

local M = {}

function M.start()
  assert(ngx.timer.every(1, hang_up_on_the_late))
end

function M.may_follow()
  local length = var.content_length
  if length then
    return length ~= "0"
  end
  return var.http_transfer_encoding ~= nil or ngx.req.http_version() >= 2
end

-- Its location must call forget in the log phase, since the next connection gets the same socket number.
function M.read()
  reading[request.key()] = { socket = request.socket(), deadline = ngx.now() + MAX_SECONDS }
  pcall(ngx.req.read_body) -- OpenResty 1.25.3.1 raises an error for HTTP/2 without a length
  M.forget()
end

function M.forget()
  reading[request.key()] = nil
end

return M
