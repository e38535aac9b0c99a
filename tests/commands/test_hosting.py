import http.client
import socket
from contextlib import closing

SITE = "https://whist.example.org"


def test_behind_a_proxy_the_checks_are_clean_and_loopback_is_not_trusted(whist):
    whist.ok("demo")
    whist.env["WHIST_PUBLIC_URL"] = SITE
    assert "no issues (0 silenced)" in whist.ok("check", "--deploy", "--fail-level", "WARNING")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    link = whist.serve(port=port)

    def get(path, scheme="https", host="whist.example.org", cookie=""):
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as proxy:
            proxy.request(
                "GET", path, headers={"Host": host, "X-Forwarded-Proto": scheme, "Cookie": cookie}
            )
            answer = proxy.getresponse()
            answer.read()
            return answer

    assert [get("/").status, get("/", "http").status, get("/", host="127.0.0.1").status] == [
        403,
        301,
        400,
    ]
    assert get(whist.ok("links", "demo-winter").split()[0]).status == 200
    cookies = get(link.removeprefix(SITE)).headers.get_all("Set-Cookie")
    assert all("Secure" in each for each in cookies)
    assert get("/", cookie="; ".join(each.split(";")[0] for each in cookies)).status == 200
    assert link.split("/")[-2] not in whist.log()
