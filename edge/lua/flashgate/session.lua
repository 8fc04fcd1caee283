-- Exchanges a token of the shop's identity provider. Checking one is dear and anyone may ask, so it is held in tightly.
local answers = require("flashgate.answers")
local rate = require("flashgate.rate")
local relay = require("flashgate.relay")
local settings = require("flashgate.settings")

local now, var = ngx.now, ngx.var

local PER_TOKEN_AND_SECOND = 5
local REFUSALS_PER_ADDRESS_AND_SECOND = 100

local relay_session = relay("session", "sessions", { batch = 100, in_flight = 1, queued = 2000 })

local M = {}

function M.exchange()
  if ngx.req.get_method() ~= "POST" then
    return answers.wrong_method("POST")
  elseif not settings.hasProvider then
    return answers.refuse("no_provider")
  end
  local parts = ngx.re.match(var.http_authorization or "", [[^Bearer (([\w-]++\.[\w-]++)\.[\w-]++)\z]], "ijo")
  if not parts then
    return answers.unauthorized("Send the identity provider's JWT as Authorization: Bearer <token>.")
  end
  -- No UTF-8 text has these first bytes. A signature can be spelled in several ways, so only what it signs counts.
  local address, signed = "\254" .. var.binary_remote_addr, "\253" .. ngx.md5_bin(parts[2])
  local refused = ngx.shared.rates:get(address) or 0
  if refused >= REFUSALS_PER_ADDRESS_AND_SECOND or not rate.allows(signed, PER_TOKEN_AND_SECOND, now()) then
    return answers.refuse("rate_limited")
  end
  relay_session(parts[1])
  if ngx.status == ngx.HTTP_UNAUTHORIZED then
    ngx.shared.rates:incr(address, 1, 0, 1)
  end
end

return M
