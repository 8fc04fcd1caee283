-- The edge's entry points, one for each Lua block in nginx.conf.
local answers = require("flashgate.answers")
local blocks = require("flashgate.blocks")
local body = require("flashgate.body")
local callers = require("flashgate.callers")
local click = require("flashgate.click")
local counts = require("flashgate.counts")
local heartbeat = require("flashgate.heartbeat")
local log = require("flashgate.log")
local operator = require("flashgate.operator")
local orders = require("flashgate.orders")
local pictures = require("flashgate.pictures")
local relay = require("flashgate.relay")
local sales = require("flashgate.sales")
local session = require("flashgate.session")
local shares = require("flashgate.shares")
local standing = require("flashgate.standing")
local static = require("flashgate.static")
local status = require("flashgate.status")
local storefront = require("flashgate.storefront")
local traffic = require("flashgate.traffic")
local lrucache = require("resty.lrucache")

local get_method, var = ngx.req.get_method, ngx.var

local relay_grab = relay("grab", "grabs", { queued = 50000 })

local function pass_to(location)
  return function(id)
    local sale, refusal = sales.find(id)
    return sale and ngx.exec(location) or answers.refuse(refusal)
  end
end

local ACTIONS = {
  [""] = { GET = status.answer, HEAD = status.answer },
  ["/product"] = { GET = storefront.product },
  ["/orders"] = { POST = click.buy },
  ["/orders/mine"] = { GET = orders.newest },
  ["/entries"] = { POST = click.enter },
  ["/entries/mine"] = { GET = standing.answer, DELETE = pass_to("@buyer") },
  ["/draw"] = { GET = pass_to("@draw") },
  ["/draw/tickets.txt"] = { GET = pass_to("@draw") },
  ["/draw/ranking.txt"] = { GET = pass_to("@draw") },
  ["/draw/allotment.txt"] = { GET = pass_to("@draw") },
}

local BUYERS_ORDER = {
  [""] = { GET = orders.read, HEAD = orders.read },
  ["/cancel"] = { POST = orders.cancel },
}
local SHOPS_ORDER = {
  [""] = { GET = operator.story, HEAD = operator.story },
  ["/payments"] = { POST = operator.payment },
  ["/refund"] = { POST = operator.refund },
}

local function methods_of(handlers)
  local methods = {}
  for method in pairs(handlers) do
    methods[#methods + 1] = method
  end
  table.sort(methods)
  return table.concat(methods, ", ")
end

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
  blocks.start()
  body.start()
  counts.start()
  heartbeat.start()
  log.start()
  traffic.start()
end

local function tally(id, code)
  if code and sales.is_known(id) then
    traffic.answer(id, code)
  end
end

function M.sales()
  local found = route(var.uri)
  if not found.handlers then
    return answers.refuse("not_found")
  end
  local method = get_method()
  local handler = found.handlers[method]
  if not handler then
    return answers.wrong_method(methods_of(found.handlers))
  elseif method == "POST" and body.may_follow() then
    return ngx.exec("@click_with_body")
  end
  return tally(found.id, handler(found.id))
end

function M.click_with_body()
  local found = route(var.uri)
  body.read()
  return tally(found.id, click.refuse_wish_in_body() or found.handlers.POST(found.id))
end

local function order_calls(actions)
  return function()
    local handlers = actions[var.action]
    local handler = handlers[get_method()]
    if not handler then
      return answers.wrong_method(methods_of(handlers))
    end
    return handler(var.order)
  end
end

M.buyers_order, M.shops_order = order_calls(BUYERS_ORDER), order_calls(SHOPS_ORDER)

function M.collection()
  if get_method() ~= "GET" then
    return answers.wrong_method("GET")
  end
  local name = var.uri:match("^/api/collections/([a-z0-9][a-z0-9_-]*)$")
  return name and #name <= 64 and storefront.collection(name) or answers.refuse("not_found")
end

function M.count_view()
  if (ngx.status == ngx.HTTP_OK or ngx.status == ngx.HTTP_NOT_MODIFIED) and get_method() == "GET" then
    traffic.view(var.sale, var.remote_addr, var.http_user_agent or "")
  end
end

local function take_place(caller)
  local refusal = shares.take_place(caller)
  if refusal then
    answers.refuse(refusal)
    return ngx.exit(ngx.HTTP_OK)
  end
end

local function gives_back()
  local method = get_method()
  return method == "DELETE" or (method == "POST" and var.uri:find("/release$"))
end

-- A request takes one of the shared places only once it is admitted and whole.
local function name_caller(as_courier)
  local id = callers.admit(as_courier)
  if not id then
    return ngx.exit(ngx.HTTP_OK)
  end
  local caller = callers.key(id, as_courier)
  local wait_seconds = gives_back() and shares.count_return(caller)
  if wait_seconds then
    answers.too_many_returns(wait_seconds)
    return ngx.exit(ngx.HTTP_OK)
  end
  body.read()
  var.caller = ngx.encode_base64(id)
  return take_place(caller)
end

function M.name_buyer()
  return name_caller(false)
end

function M.name_courier()
  return name_caller(true)
end

function M.admit_operator()
  if not operator.admit() then
    return ngx.exit(ngx.HTTP_OK)
  end
  body.read()
end

-- An upload keeps one of a backend's threads for as long as it takes to arrive.
function M.admit_upload(path)
  local key = operator.admit(get_method() .. " " .. path)
  if not key then
    return ngx.exit(ngx.HTTP_OK)
  end
  return take_place(ngx.md5_bin(key.name))
end

function M.grab(order_id)
  if get_method() ~= "POST" then
    return answers.wrong_method("POST")
  end
  local courier = callers.admit(true)
  return courier and relay_grab({ orderId = order_id, courier = courier })
end

function M.require_sale(id)
  local sale, refusal = sales.find(id)
  if not sale then
    answers.refuse(refusal)
    return ngx.exit(ngx.HTTP_OK)
  end
  body.read()
end

function M.require_picture()
  local refusal = pictures.refusal(var.uri)
  if refusal then
    return ngx.exit(refusal)
  end
  body.read()
end

function M.finish()
  body.forget()
  shares.leave_place()
end

M.read_body = body.read
M.admit_static = static.admit
M.drop_preconditions = static.drop_preconditions
M.limit_gzip = static.limit_gzip
M.health = answers.health
M.preflight = answers.preflight
M.session = session.exchange
M.metrics = operator.metrics
M.nginx_error = answers.nginx_error

return M
