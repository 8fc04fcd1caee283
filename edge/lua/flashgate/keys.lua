-- The operator port's keys: those in the settings, and a copy of the stored ones that a backend lends for under 2 s.
-- Wrong keys are judged by that copy too, so a flood of them never has more than one call to a backend under way.
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")
local hmac = require("flashgate.hmac")
local settings = require("flashgate.settings")

local STORED_PREFIX = "fgk_"

local copy = { from = 0, ends = 0 }

-- These two need no backend, so that the edge's metrics can be read while none answers.
local ADMIN = {
  name = "admin-key",
  may = function()
    return true
  end,
}
local READ = {
  name = "read-key",
  may = function(call)
    return call:find("^GET ") or call:find("^HEAD ")
  end,
}

local function one_of(calls)
  local listed = {}
  for _, call in ipairs(calls) do
    listed[call] = true
  end
  return function(call)
    return listed[call]
  end
end

-- A clock that steps back ends the lease as well.
local function is_believed()
  return copy.from <= ngx.now() and ngx.now() < copy.ends
end

local function borrow()
  local asked_at = ngx.now()
  local loan = backend.post("/internal/keys", {})
  if not loan or loan.millis <= 0 then
    return nil
  end
  for _, key in pairs(loan.keys) do
    key.may = one_of(loan.calls[key.role])
  end
  copy = { from = asked_at, ends = asked_at + loan.millis / 1000, keys = loan.keys }
  return copy
end

local renewals = batcher.new({
  max_batch = 50000,
  flush_seconds = backend.MAX_SECONDS,
  flush = function()
    return is_believed() and copy or borrow()
  end,
})

local M = {}

-- Returns { name, may(call) }, or nil and whether the key could not be checked.
function M.find(authorization)
  local secret = authorization:sub(1, 7):lower() == "bearer " and authorization:sub(8) or ""
  if secret == "" then
    return nil, false
  elseif hmac.equal(secret, settings.adminKey) then
    return ADMIN
  elseif hmac.equal(secret, settings.readKey) then
    return READ
  elseif secret:sub(1, #STORED_PREFIX) ~= STORED_PREFIX then
    return nil, false
  end
  local known = is_believed() and copy or renewals:submit(true)
  if not known then
    return nil, true
  end
  return known.keys[ngx.encode_base64(hmac.sha256(secret))], false
end

return M
