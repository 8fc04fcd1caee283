std = "ngx_lua"
max_line_length = 120
exclude_files = { "**/target/**", ".flashgate/**", "**/node_modules/**" }

local redis_script = {
  std = "lua51",
  read_globals = { "redis", "cjson", "KEYS", "ARGV", "STATE", "FREE", "WINNERS", "PENDING", "CLAIMS",
    "ENTRANTS", "ELIGIBLE", "STAGED", "read_sale", "status_for", "drop_copy", "shelves", "ZERO", "applied_seq",
    "units_in", "shelf_of", "level_of", "count_reserved_parts", "unreserve", "save_shelves", "list_supply", "SPENT",
    "PLACES", "TURNS", "places_of", "take_places", "give_up_place", "use_turns", "move_line" },
}
files["backend/src/main/resources/redis"] = redis_script
files["edge/redis"] = redis_script
-- The scripts that follow these use their locals.
files["backend/src/main/resources/redis/shelves.lua"] = { ignore = { "211" } }
files["backend/src/main/resources/redis/places.lua"] = { ignore = { "211" } }
files["edge/redis/sale_prelude.lua"] = { ignore = { "211" } }
files["edge/spec"] = { std = "ngx_lua+busted" }
files["loadtest/wrk"] = { std = "luajit", globals = { "init", "request", "done" } }
