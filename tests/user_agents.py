"""User agents, in the forms that these browsers send."""

_IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15"
_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
_CHROME = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0"

IPHONE = f"{_IOS} (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1"
IPHONE_CHROME = f"{_IOS} (KHTML, like Gecko) CriOS/140.0.7339.39 Mobile/15E148 Safari/604.1"
IPHONE_IN_APP = f"{_IOS} (KHTML, like Gecko) Mobile/15E148 Instagram 395.0.0"
# An iPad sends this one too.
MAC_SAFARI = f"{_MAC} AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6 Safari/605.1.15"
MAC_CHROME = f"{_MAC} {_CHROME} Safari/537.36"
MAC_FIREFOX = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:143.0) Gecko/20100101 Firefox/143.0"
ANDROID = f"Mozilla/5.0 (Linux; Android 10; K) {_CHROME} Mobile Safari/537.36"
ANDROID_IN_APP = f"Mozilla/5.0 (Linux; Android 15; Pixel 8; wv) {_CHROME} Mobile Safari/537.36"
