-- The calls that the edge itself answers on the operator port.
local answers = require("flashgate.answers")
local body = require("flashgate.body")
local counts = require("flashgate.counts")
local hmac = require("flashgate.hmac")
local relay = require("flashgate.relay")
local settings = require("flashgate.settings")

local function has_key(key)
  return key ~= "" and hmac.equal(ngx.var.http_authorization or "", "Bearer " .. key)
end

local function ask_for_key()
  return answers.unauthorized("Send the admin key as Authorization: Bearer <key>.")
end

local M = {}

function M.payment(order_id)
  if ngx.req.get_method() ~= "POST" then
    return answers.wrong_method("POST")
  elseif has_key(settings.adminKey) then
    body.read()
    -- In base64, so that one report with broken bytes cannot spoil its batch.
    return relay.payment({ orderId = order_id, body = ngx.encode_base64(ngx.req.get_body_data() or "") })
  end
  return has_key(settings.readKey) and answers.refuse("read_only") or ask_for_key()
end

function M.metrics()
  if ngx.req.get_method() ~= "GET" then
    return answers.wrong_method("GET")
  elseif not has_key(settings.adminKey) and not has_key(settings.readKey) then
    return ask_for_key()
  end
  ngx.header["Content-Type"] = "text/plain; version=0.0.4"
  ngx.print(counts.as_prometheus())
end

return M
