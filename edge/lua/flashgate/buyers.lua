-- Who is asking, and whether they ask too often. Limits count per buyer, since many share one address.
local answers = require("flashgate.answers")
local hmac = require("flashgate.hmac")
local rate = require("flashgate.rate")
local settings = require("flashgate.settings")
local token = require("flashgate.token")

local now, var = ngx.now, ngx.var

local keys = {}
for i, secret in ipairs(settings.tokenSecrets) do
  keys[i] = hmac.key(secret)
end

local M = {}

-- Returns the buyer's id, or answers the request and returns nil and the answer's code.
function M.admit()
  local buyer, cause = token.verify(keys, var.http_authorization, now())
  if not buyer then
    return nil, answers.unauthorized(cause)
  elseif not rate.allows(buyer, settings.requestsPerSecond, now()) then
    return nil, answers.refuse("rate_limited")
  end
  return buyer
end

return M
