# shellcheck shell=bash
# Opens a file in a browser that has a new profile and can reach no host.

open_in_firefox() {
    local profile=$HOME/firefox
    mkdir -p "$profile"
    printf 'user_pref(%s);\n' >"$profile/user.js" \
        '"network.dns.disabled", true' \
        '"network.proxy.type", 0' \
        '"network.trr.mode", 5' \
        '"network.captive-portal-service.enabled", false' \
        '"network.connectivity-service.enabled", false' \
        '"app.normandy.enabled", false' \
        '"dom.push.connection.enabled", false' \
        '"datareporting.policy.dataSubmissionEnabled", false' \
        '"browser.preonboarding.enabled", false' \
        '"termsofuse.bypassNotification", true' \
        '"browser.aboutwelcome.enabled", false' \
        '"browser.startup.homepage_override.mstone", "ignore"' \
        '"browser.shell.checkDefaultBrowser", false' \
        '"browser.translations.enable", false' \
        '"browser.download.alwaysOpenPanel", false'
    start env GNOME_ACCESSIBILITY=1 "$(command -v firefox-esr || echo firefox)" \
        --no-remote --offline --profile "$profile" "file://$1"
}

open_in_chromium() {
    local as_root=()
    ((EUID != 0)) || as_root=(--no-sandbox)
    # --test-type leaves out the bar that warns of the other flags.
    start env ACCESSIBILITY_ENABLED=1 chromium "${as_root[@]}" --user-data-dir="$HOME/chromium" \
        --force-renderer-accessibility --no-first-run --test-type --password-store=basic --disable-gpu \
        --no-proxy-server --host-resolver-rules='MAP * ~NOTFOUND' --disable-background-networking \
        --disable-component-update --disable-sync --disable-features=Translate,MediaRouter "file://$1"
}
