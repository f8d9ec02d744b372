package gavel.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.pkce.CodeChallenge;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.sun.net.httpserver.HttpServer;
import gavel.server.web.OpenId;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Signs in through a provider that the test runs on loopback. */
class OpenIdTest extends Campus {
  private HttpServer provider;
  private String issuer;
  private ECKey signingKey;
  private volatile AuthenticationRequest asked;
  private volatile String idToken;

  @BeforeEach
  void startProvider() throws IOException, JOSEException {
    signingKey = new ECKeyGenerator(Curve.P_256).generate();
    String keys = new JWKSet(signingKey).toString();
    provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    issuer = "http://127.0.0.1:" + provider.getAddress().getPort();
    answer(
        "/.well-known/openid-configuration",
        any ->
            """
        {"issuer": "@", "authorization_endpoint": "@/ask", "token_endpoint": "@/token", "jwks_uri": "@/keys",
         "userinfo_endpoint": "@/user", "subject_types_supported": ["public"]}"""
                .replace("@", issuer));
    answer("/keys", any -> keys);
    answer("/user", any -> "{\"sub\": \"7\", \"email\": \"bob@example.edu\"}");
    answer(
        "/token",
        form -> {
          CodeVerifier verifier =
              new CodeVerifier(URLUtils.parseParameters(form).get("code_verifier").get(0));
          return CodeChallenge.compute(CodeChallengeMethod.S256, verifier)
                  .equals(asked.getCodeChallenge())
              ? "{\"token_type\": \"Bearer\", \"access_token\": \"a\", \"id_token\": \""
                  + idToken
                  + "\"}"
              : "{}";
        });
    provider.start();
    openId = Optional.of(new OpenId.Settings(URI.create(issuer), "judge", "secret", "email"));
    jobs = 0;
    serve("");
  }

  private void answer(String path, UnaryOperator<String> json) {
    provider.createContext(
        path,
        exchange -> {
          try (exchange) {
            byte[] body =
                json.apply(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
  }

  @AfterEach
  void stopProvider() {
    provider.stop(0);
  }

  /** {@code claims} are names and values in turn, which replace those of a valid token for ann. */
  private User.Answer signIn(Object... claims) throws ParseException, JOSEException {
    User.Answer begun = stranger().get("/sign-in/openid").expect(302);
    asked = AuthenticationRequest.parse(URI.create(begun.header("Location")));
    long now = Instant.now().getEpochSecond();
    JWTClaimsSet.Builder token =
        new JWTClaimsSet.Builder()
            .issuer(issuer)
            .audience("judge")
            .subject("7")
            .claim("iat", now)
            .claim("exp", now + 600)
            .claim("nonce", asked.getNonce().getValue())
            .claim("email", "Ann@example.edu");
    for (int i = 0; i < claims.length; i += 2) {
      token.claim((String) claims[i], claims[i + 1]);
    }
    SignedJWT signed = new SignedJWT(new JWSHeader(JWSAlgorithm.ES256), token.build());
    signed.sign(new ECDSASigner(signingKey));
    idToken = signed.serialize();
    String back = asked.getRedirectionURI() + "?code=c&state=" + asked.getState();
    stranger().get(back).expect(403);
    return browser(begun).get(back);
  }

  private User browser(User.Answer withCookie) {
    return new User(
        server::url, Map.of("Cookie", withCookie.header("Set-Cookie").split(";", -1)[0]));
  }

  @Test
  void onlyAValidTokenForSomeoneOnTheRosterSignsIn() throws ParseException, JOSEException {
    assertThat(browser(signIn().expect(303)).get("/").words()).contains(" ann ");
    assertThat(browser(signIn("email", null).expect(303)).get("/").words()).contains(" bob ");

    assertThat(signIn("email", "dee@example.edu").expect(403).text())
        .contains("not on this course");
    signIn("email_verified", false).expect(403);
    signIn("aud", "another").expect(403);
    signIn("nonce", "old").expect(403);
    signIn("exp", 1).expect(403);
    signingKey = new ECKeyGenerator(Curve.P_256).generate();
    signIn().expect(403);
  }
}
