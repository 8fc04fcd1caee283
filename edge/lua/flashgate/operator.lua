-- The operator port: who gets in, and the calls that the edge itself answers there.
local answers = require("flashgate.answers")
local body = require("flashgate.body")
local counts = require("flashgate.counts")
local keys = require("flashgate.keys")
local relay = require("flashgate.relay")

local relay_payment = relay("payment", { queued = 5000 })

local M = {}

-- Returns the request's key, or refuses it. A call is spelled as in openapi.yaml.
-- Without one, a backend judges the role.
function M.admit(call)
  local key, unchecked = keys.find(ngx.var.http_authorization or "")
  if unchecked then
    answers.refuse("busy")
  elseif not key then
    answers.unauthorized("Send a key that is in force as Authorization: Bearer <key>.")
  elseif call and not key.may(call) then
    answers.refuse("outside_role")
  else
    return key
  end
end

function M.payment(order_id)
  if ngx.req.get_method() ~= "POST" then
    return answers.wrong_method("POST")
  elseif M.admit("POST /admin/orders/{orderId}/payments") then
    body.read()
    -- In base64, so that one report with broken bytes cannot spoil its batch.
    return relay_payment({ orderId = order_id, body = ngx.encode_base64(ngx.req.get_body_data() or "") })
  end
end

function M.metrics()
  if ngx.req.get_method() ~= "GET" then
    return answers.wrong_method("GET")
  elseif M.admit("GET /admin/edge/metrics") then
    ngx.header["Content-Type"] = "text/plain; version=0.0.4"
    ngx.print(counts.as_prometheus())
  end
end

return M
