-- The operator port: who gets in, and the calls that the edge itself answers there.
local answers = require("flashgate.answers")
local body = require("flashgate.body")
local counts = require("flashgate.counts")
local keys = require("flashgate.keys")
local relay = require("flashgate.relay")

local relay_payment = relay("payment", "payments", { queued = 5000 })
local relay_refund = relay("refund", "operators/refunds", { queued = 5000 })
local relay_story = relay("story", "operators/orders", { queued = 5000 })

-- In base64, so that one call with broken bytes cannot spoil its batch.
local function whole_body()
  body.read()
  return ngx.encode_base64(ngx.req.get_body_data() or "")
end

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

function M.story(order_id)
  return M.admit("GET /admin/orders/{orderId}") and relay_story(order_id)
end

function M.payment(order_id)
  return M.admit("POST /admin/orders/{orderId}/payments") and relay_payment({ orderId = order_id, body = whole_body() })
end

function M.refund(order_id)
  local key = M.admit("POST /admin/orders/{orderId}/refund")
  return key and relay_refund({ orderId = order_id, by = key.name, body = whole_body() })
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
