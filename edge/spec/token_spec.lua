local base64 = require("ngx.base64")
local cjson = require("cjson")
local ffi = require("ffi")
local hmac = require("flashgate.hmac")
local token = require("flashgate.token")

-- Tokens are signed with OpenSSL's one-call HMAC, which shares no code with the module under test.
ffi.cdef([[
  const void *EVP_sha256(void);
  unsigned char *HMAC(const void *, const void *, int, const char *, size_t, unsigned char *, unsigned int *);
]])

local SECRET, NOW = ("s"):rep(32), 1000
local encode = base64.encode_base64url

local function bearer(claims, header, secret)
  secret = secret or SECRET
  local message = encode(header or '{"alg":"HS256"}') .. "." .. encode(claims)
  local digest = ffi.C.HMAC(ffi.C.EVP_sha256(), secret, #secret, message, #message, nil, nil)
  return "Bearer " .. message .. "." .. encode(ffi.string(digest, 32))
end

local function verify(authorization)
  return token.verify({ hmac.key(SECRET) }, authorization, NOW)
end

local function buyer(sub)
  return (verify(bearer('{"exp":2000,"sub":' .. sub .. "}")))
end

local function assert_refused(cause, authorization)
  local id, told = verify(authorization)
  assert.is_nil(id)
  assert.matches(cause, told, 1, true)
end

local function any(list)
  return list[math.random(#list)]
end

local function random_bytes(count)
  local bytes = {}
  for i = 1, count do
    bytes[i] = math.random(0, 255)
  end
  return string.char(unpack(bytes))
end

-- Each is a character as JSON may spell it, and its bytes.
local CHARACTERS = {
  { "a", "a" }, { "7", "7" }, { " ", " " }, { "中", "中" }, { '\\"', '"' }, { "\\\\", "\\" }, { "\\n", "\n" },
  { "\\u0000", "\0" }, { "\\u00e9", "é" }, { "\\ud83d\\ude00", "😀" },
}
local DIGITS = { { "0", "0" }, { "1", "1" }, { "9", "9" } }
local DECOYS = { '"a":{"sub":1}', '"b":"\\"sub\\":2"', '"c":[-3.5e+2,"sub",4]', '"d":"5\\\\"', '"Sub":6', '"sub ":"7"' }

-- Returns good claims, and the buyer that they name.
local function random_claims()
  local is_number = math.random(2) == 1
  local spelt = is_number and any({ "1", "-9" }) or "x"
  local id = spelt
  for _ = 1, math.random(0, 30) do
    local character = any(is_number and DIGITS or CHARACTERS)
    spelt, id = spelt .. character[1], id .. character[2]
  end
  local claims = { any({ '"sub":', '"\\u0073ub":' }) .. (is_number and spelt or '"' .. spelt .. '"') }
  for i = 1, math.random(5) do
    table.insert(claims, math.random(#claims + 1), i == 1 and '"exp":2000' or any(DECOYS))
  end
  return "{" .. table.concat(claims, ",") .. "}", id
end

describe("a token", function()
  it("names its buyer byte for byte", function()
    assert.equal("Abc ", buyer('"Abc "'))
    assert.equal("é中", buyer('"\\u00e9中"'))
    assert.equal(("x"):rep(128), buyer('"' .. ("x"):rep(128) .. '"'))
  end)

  it("keeps every digit of an integer sub", function()
    assert.equal("12345678901234567890123", buyer("12345678901234567890123"))
    local decoys = '{"a":{"sub":1},"b":"\\"sub\\":2","\\u0073ub":9007199254740993,"exp":2e3}'
    assert.equal("9007199254740993", (verify(bearer(decoys))))
  end)

  it("needs a usable sub", function()
    for _, sub in ipairs({ "0", '"0"', '""', "1.5", "1e3", "null", "true", "[1]", '"\255"', '"\237\160\128"' }) do
      assert.is_nil(buyer(sub), sub)
    end
    assert.is_nil(buyer('"' .. ("x"):rep(129) .. '"'))
  end)

  it("needs a finite exp in the future", function()
    assert_refused("expired", bearer('{"sub":"a","exp":1000}'))
    for _, exp in ipairs({ "", ',"exp":"2000"', ',"exp":1e999', ',"exp":1800000000000', ',"exp":null' }) do
      assert_refused("exp", bearer('{"sub":"a"' .. exp .. "}"))
    end
    assert_refused("nbf", bearer('{"sub":"a","exp":2000,"nbf":1500}'))
  end)

  it("is told that a time is in quotes", function()
    assert_refused("exp must be a number, without quotes", bearer('{"sub":"a","exp":"2000"}'))
    assert_refused("nbf must be a number, without quotes", bearer('{"sub":"a","exp":2000,"nbf":"1"}'))
  end)

  it("must say HS256, even with a right signature", function()
    assert.equal("a", buyer('"a"'))
    for _, header in ipairs({ '{"alg":"none"}', '{"alg":"HS512"}', "{}", '{"alg":"HS256","crit":["x"]}', "[" }) do
      assert_refused("HS256", bearer('{"sub":"a","exp":2000}', header))
    end
  end)

  it("may be signed with any of the secrets, of any length", function()
    local secrets, keys = { ("a"):rep(32), ("b"):rep(64), ("c"):rep(65), ("d"):rep(300) }, {}
    for i, secret in ipairs(secrets) do
      keys[i] = hmac.key(secret)
    end
    for _, secret in ipairs(secrets) do
      assert.equal("a", (token.verify(keys, bearer('{"sub":"a","exp":2000}', nil, secret), NOW)))
    end
    assert_refused("signature", bearer('{"sub":"a","exp":2000}', nil, secrets[1]))
  end)

  it("is refused after any change to its text", function()
    math.randomseed(1)
    local good = bearer('{"sub":"a","exp":2000}')
    for _ = 1, 20000 do
      local at, cut = math.random(8, #good + 1), math.random(0, 2)
      local inserted = string.char(math.random(0, 255)):rep(math.random(0, 2))
      local changed = good:sub(1, at - 1) .. inserted .. good:sub(at + cut)
      assert.equal(changed == good and "a" or nil, (verify(changed)))
    end
  end)

  it("never raises an error on signed claims, however broken", function()
    math.randomseed(2)
    local pieces = { "{", "}", "[", '"sub":', '"exp":2000', ",", "1", "-", "e", '"', "\\", "\0", "\200", "0x1", "." }
    for _ = 1, 20000 do
      local claims = { '{"exp":2000,"sub":' }
      for i = 2, math.random(2, 5) do
        claims[i] = pieces[math.random(#pieces)]
      end
      local id, cause = verify(bearer(table.concat(claims) .. "}"))
      assert.is_string(id or cause)
    end
  end)

  it("names exactly the sub that was signed, among any other claims", function()
    math.randomseed(4)
    for _ = 1, 5000 do
      local claims, id = random_claims()
      assert.equal(id, (verify(bearer(claims))), claims)
    end
  end)

  it("names nobody but the sub of signed claims with arbitrary bytes in them", function()
    math.randomseed(5)
    local accepted = 0
    for _ = 1, 20000 do
      local claims = random_claims()
      local at = math.random(#claims)
      claims = claims:sub(1, at - 1) .. random_bytes(math.random(0, 3)) .. claims:sub(at + math.random(0, 2))
      local id, cause = verify(bearer(claims))
      if id then
        accepted = accepted + 1
        local sub = cjson.decode(claims).sub
        -- Not tonumber, since OpenResty's cjson caps integers at 64 bits.
        assert(id == sub or (cjson.decode(id) == sub and claims:find(":" .. id, 1, true)), claims)
      else
        assert.is_string(cause)
      end
    end
    assert(accepted > 1000 and accepted < 19000, "both outcomes must be common")
  end)

  it("is refused when its parts are random, or come from different tokens", function()
    math.randomseed(6)
    local parts = { "" }
    for part in (bearer('{"sub":"a","exp":2000}') .. "."):sub(8):gmatch("(.-)%.") do
      parts[#parts + 1] = part
    end
    local good = table.concat(parts, ".", 2)
    parts[5], parts[6] = encode('{"sub":"b","exp":2000}'), encode('{"alg":"none"}')
    for _ = 1, 20000 do
      local picked = {}
      for i = 1, math.random(0, 4) do
        picked[i] = math.random(8) == 1 and random_bytes(math.random(0, 50)) or any(parts)
      end
      local text = table.concat(picked, ".")
      assert.equal(text == good and "a" or nil, (verify("Bearer " .. text)), text)
    end
  end)
end)
