-- The rules for what is served from a file or from the cache.
local answers = require("flashgate.answers")

-- Compressing holds up the whole worker, for about a millisecond at this size.
local MAX_GZIP_BYTES = 32 * 2 ^ 10

local M = {}

-- They guard writes to a file, and Nginx can word its 412 only as HTML.
function M.drop_preconditions()
  ngx.req.clear_header("If-Match")
  ngx.req.clear_header("If-Unmodified-Since")
end

function M.admit()
  local method = ngx.req.get_method()
  if method ~= "GET" and method ~= "HEAD" then
    ngx.header["Content-Type"] = "application/problem+json" -- not the file's
    answers.wrong_method("GET, HEAD")
    return ngx.exit(ngx.HTTP_OK)
  end
  M.drop_preconditions()
end

function M.limit_gzip()
  if (tonumber(ngx.header["Content-Length"]) or 0) > MAX_GZIP_BYTES then
    ngx.req.clear_header("Accept-Encoding")
  end
end

return M
