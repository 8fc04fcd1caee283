-- What Lua's interface does not tell of the running request. Both structs have begun like this since Nginx 1.0.
local base = require("resty.core.base")
local ffi = require("ffi")

ffi.cdef([[
  typedef struct { void *data, *read, *write; int fd; } flashgate_connection;
  typedef struct { uint32_t signature; flashgate_connection *connection; } flashgate_request;
]])

local REQUEST, NUMBER = ffi.typeof("flashgate_request *"), ffi.typeof("uintptr_t")

local M = {}

-- Unlike ngx.ctx, it outlasts the redirect to an error page. A later request may get the same.
function M.key()
  return tonumber(ffi.cast(NUMBER, base.get_request()))
end

function M.socket()
  return ffi.cast(REQUEST, base.get_request()).connection.fd
end

return M
