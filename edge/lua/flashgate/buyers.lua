-- Who is asking, and whether they ask too often. Limits count per buyer, since many share one address.
local answers = require("flashgate.answers")
local hmac = require("flashgate.hmac")
local settings = require("flashgate.settings")
local token = require("flashgate.token")

local now, var, rates = ngx.now, ngx.var, ngx.shared.rates

local keys = {}
for i, secret in ipairs(settings.tokenSecrets) do
  keys[i] = hmac.key(secret)
end

local M = {}

-- Returns the buyer's id, or answers the request and returns nothing.
function M.admit()
  local buyer, cause = token.verify(keys, var.http_authorization, now())
  if not buyer then
    answers.unauthorized(cause)
  elseif (rates:incr(buyer, 1, 0, 1) or 0) > settings.requestsPerSecond then
    answers.refuse("rate_limited")
  else
    return buyer
  end
end

return M
