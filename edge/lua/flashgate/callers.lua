-- Who is asking, and whether they ask too often. Limits count per person, since many share one address.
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

-- No UTF-8 text has this byte.
function M.key(id, is_courier)
  return is_courier and "\255" .. id or id
end

-- Returns the caller's id, nil and claims, or answers the request and returns nil and the answer's code.
-- A shop may number couriers and buyers alike, so neither's token does for the other.
function M.admit(as_courier)
  local id, cause, is_courier, claims = token.verify(keys, var.http_authorization, now())
  if not id then
    return nil, answers.unauthorized(cause)
  elseif is_courier ~= as_courier then
    return nil, answers.refuse(as_courier and "not_a_courier" or "not_a_buyer")
  elseif not rate.allows(M.key(id, is_courier), settings.requestsPerSecond, now()) then
    return nil, answers.refuse("rate_limited")
  end
  return id, nil, claims
end

return M
