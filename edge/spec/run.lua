-- Runs the specs with busted inside an Nginx worker, where timers, semaphores and OpenSSL are the real ones.
return function(spec_folder)
  ngx.timer.at(0, function()
    -- busted reads its options from the global arg.
    rawset(_G, "arg", { "--output=TAP", "--no-auto-insulate", spec_folder })
    local ok, err = pcall(require("busted.runner"), { standalone = false })
    io.stdout:write("specs ", ok and "passed" or "failed: " .. tostring(err), "\n")
    io.stdout:flush()
    os.exit(ok and 0 or 1)
  end)
end
