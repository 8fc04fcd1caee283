-- The edge's entry points, one for each Lua block in nginx.conf.
local answers = require("flashgate.answers")
local callers = require("flashgate.callers")
local click = require("flashgate.click")
local counts = require("flashgate.counts")
local heartbeat = require("flashgate.heartbeat")
local operator = require("flashgate.operator")
local relay = require("flashgate.relay")
local sales = require("flashgate.sales")
local status = require("flashgate.status")
local traffic = require("flashgate.traffic")
local lrucache = require("resty.lrucache")

local get_method, var = ngx.req.get_method, ngx.var

local function pass_to(location)
  return function(id)
    local sale, refusal = sales.find(id)
    return sale and ngx.exec(location) or answers.refuse(refusal)
  end
end

local ACTIONS = {
  [""] = { GET = status.answer, HEAD = status.answer },
  ["/orders"] = { POST = click.buy },
  ["/entries"] = { POST = click.enter },
  ["/entries/mine"] = { GET = pass_to("@buyer") },
  ["/draw"] = { GET = pass_to("@draw") },
  ["/draw/tickets.txt"] = { GET = pass_to("@draw") },
  ["/draw/ranking.txt"] = { GET = pass_to("@draw") },
}

-- Parsing a path costs as much as checking a token, and a crowd asks for the same few.
local routes = lrucache.new(1000)

local function route(path)
  local found = routes:get(path)
  if not found then
    local id, rest = path:match("^/api/sales/([^/]+)(.*)$")
    found = { id = id, handlers = ACTIONS[rest] }
    routes:set(path, found)
  end
  return found
end

local M = {}

function M.start_worker()
  -- Collects in a few large steps, while a request's garbage is still in the processor's cache.
  collectgarbage("setstepmul", 2000)
  counts.start()
  heartbeat.start()
  traffic.start()
end

function M.sales()
  local found = route(var.uri)
  if not found.handlers then
    return answers.refuse("not_found")
  end
  local handler = found.handlers[get_method()]
  if not handler then
    return answers.refuse("method_not_allowed")
  end
  local code = handler(found.id)
  if sales.is_known(found.id) then
    traffic.answer(found.id, code)
  end
end

function M.count_view()
  if (ngx.status == ngx.HTTP_OK or ngx.status == ngx.HTTP_NOT_MODIFIED) and get_method() == "GET" then
    traffic.view(var.sale, var.remote_addr, var.http_user_agent or "")
  end
end

-- Runs before limit_conn, so that a request takes one of the shared places only once it is admitted and whole.
local function name_caller(as_courier)
  local id = callers.admit(as_courier)
  if not id then
    return ngx.exit(ngx.HTTP_OK)
  end
  pcall(ngx.req.read_body) -- OpenResty 1.25.3.1 raises an error for HTTP/2 without a length
  var.caller = ngx.encode_base64(id)
end

function M.name_buyer()
  return name_caller(false)
end

function M.name_courier()
  return name_caller(true)
end

function M.grab(order_id)
  if get_method() ~= "POST" then
    return answers.refuse("method_not_allowed")
  end
  local courier = callers.admit(true)
  return courier and relay.grab({ orderId = order_id, courier = courier })
end

function M.require_sale(id)
  local sale, refusal = sales.find(id)
  if not sale then
    answers.refuse(refusal)
    return ngx.exit(ngx.HTTP_OK)
  end
end

M.payment = operator.payment
M.metrics = operator.metrics
M.nginx_error = answers.nginx_error

return M
