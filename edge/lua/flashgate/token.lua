-- Checks a buyer's JWT. Nothing in it is parsed until its HS256 signature has been found right.
local base64 = require("ngx.base64")
local hmac = require("flashgate.hmac")

local json = require("cjson.safe").new()
json.decode_invalid_numbers(false)
json.decode_max_depth(16)

local find, sub = string.find, string.sub
local decode_base64url = base64.decode_base64url

local MAX_ID_BYTES = 128
local CLOCK_LEEWAY_SECONDS = 60
-- As seconds it is the year 33658; as milliseconds, 2001.
local FAR_FUTURE = 1e12
local STRING_OR_NUMBER = [["(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|-?[0-9][0-9.eE+-]*]]

local function decode(segment)
  local text = decode_base64url(segment)
  local value = text and json.decode(text)
  return type(value) == "table" and value or nil, text
end

-- A shop sends the same header every time.
local last_good_header

local function is_hs256(segment)
  if segment ~= last_good_header then
    local header = decode(segment)
    if not header or header.alg ~= "HS256" or header.crit ~= nil then
      return false
    end
    last_good_header = segment
  end
  return true
end

local function is_signed(keys, authorization, second_dot)
  for i = 1, #keys do
    if hmac.signs(keys[i], authorization, 8, second_dot - 1) then
      return true
    end
  end
  return false
end

-- Lua's numbers round above 2^53, so the claims are read again with every number in quotes.
local function exact_digits(claims_text)
  local quoted = json.decode((ngx.re.gsub(claims_text, STRING_OR_NUMBER, '"$0"', "jo")))
  return quoted and quoted.sub:match("^%-?%d+$")
end

-- Java would turn different broken sequences into the same character, and so two buyers into one.
local function is_utf8(text)
  local _, _, err = ngx.re.find(text, "^", "jou")
  return not err
end

local function buyer_of(claims, claims_text)
  local id = claims.sub
  if type(id) == "number" then
    id = exact_digits(claims_text)
  end
  if type(id) ~= "string" then
    return nil, "The token needs a sub that is text or an integer."
  elseif id == "" or id == "0" or #id > MAX_ID_BYTES then
    return nil, "The token's sub must be 1 to 128 bytes long, and not 0."
  elseif not is_utf8(id) then
    return nil, "The token's sub is not valid UTF-8."
  end
  return id, nil, claims.role == "courier", claims
end

local M = {}

-- Returns the buyer's id, or nil and the cause; then whether it is a courier's, and its claims.
function M.verify(keys, authorization, now)
  if not authorization or (sub(authorization, 1, 7) ~= "Bearer " and sub(authorization, 1, 7):lower() ~= "bearer ") then
    return nil, "Send the shop's token as Authorization: Bearer <token>."
  end
  local first_dot = find(authorization, ".", 8, true)
  local second_dot = first_dot and find(authorization, ".", first_dot + 1, true)
  if not second_dot then
    return nil, "The token is not a JWT."
  end
  if not is_signed(keys, authorization, second_dot) then
    return nil, "The token's signature is not HS256 with the token secret."
  end
  if not is_hs256(sub(authorization, 8, first_dot - 1)) then
    return nil, "The token's header must have alg HS256 and no crit."
  end

  local claims, claims_text = decode(sub(authorization, first_dot + 1, second_dot - 1))
  if not claims then
    return nil, "The token's claims are not a JSON object of at most 16 levels."
  end
  local expires, not_before = claims.exp, claims.nbf
  if type(expires) == "string" or type(not_before) == "string" then
    local claim = type(expires) == "string" and "exp" or "nbf"
    return nil, "The token's " .. claim .. " must be a number, without quotes."
  elseif type(expires) ~= "number" then
    return nil, "The token needs an exp, in seconds."
  elseif expires >= FAR_FUTURE then
    return nil, "The token's exp must be in seconds, not milliseconds."
  elseif expires <= now then
    return nil, "The token has expired."
  elseif not_before ~= nil and (type(not_before) ~= "number" or not_before > now + CLOCK_LEEWAY_SECONDS) then
    return nil, "The token's nbf is not a time in the past."
  end
  return buyer_of(claims, claims_text)
end

return M
