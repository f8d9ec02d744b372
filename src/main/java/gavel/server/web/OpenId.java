package gavel.server.web;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoResponse;
import com.nimbusds.openid.connect.sdk.claims.ClaimsSet;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import gavel.base.Causes;
import gavel.base.Lazy;
import gavel.server.marks.Refusal;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;

/** Asks the school's OpenID Connect provider who someone is, by the code flow with PKCE. */
public final class OpenId {
  private static final String BEGUN = "openid";
  private static final int TIMEOUT_MILLIS = 10_000;
  private static final int SECONDS_TO_SIGN_IN = 900;

  private final Settings settings;
  private final Lazy<Provider> provider = new Lazy<>(this::discover);

  /** {@code claim} is the one whose value is on the roster, such as "email". */
  public record Settings(URI issuer, String client, String secret, String claim) {}

  private record Provider(OIDCProviderMetadata addresses, IDTokenValidator validator) {}

  /**
   * The provider is not asked before someone signs in, so that the server starts while it is down.
   */
  public OpenId(Settings settings) {
    this.settings = settings;
  }

  private Provider discover() {
    try {
      Issuer issuer = new Issuer(settings.issuer());
      OIDCProviderMetadata addresses =
          OIDCProviderMetadata.resolve(issuer, TIMEOUT_MILLIS, TIMEOUT_MILLIS);
      var keys =
          JWKSourceBuilder.<SecurityContext>create(
                  addresses.getJWKSetURI().toURL(),
                  new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS))
              .refreshAheadCache(false)
              .build();
      return new Provider(
          addresses,
          new IDTokenValidator(
              issuer,
              new ClientID(settings.client()),
              new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys),
              null));
    } catch (GeneralException | IOException e) {
      throw unreachable(e);
    }
  }

  /** Returns the provider's page, to which the browser must go. */
  URI begin(Context http, URI back) {
    URI page = provider.get().addresses().getAuthorizationEndpointURI();
    State state = new State();
    Nonce nonce = new Nonce();
    CodeVerifier verifier = new CodeVerifier();
    HttpSession session = http.req().getSession(true);
    if (session.isNew()) {
      session.setMaxInactiveInterval(SECONDS_TO_SIGN_IN);
    }
    session.setAttribute(BEGUN, List.of(state.getValue(), nonce.getValue(), verifier.getValue()));
    return new AuthenticationRequest.Builder(
            ResponseType.CODE,
            new Scope("openid", "email", "profile"),
            new ClientID(settings.client()),
            back)
        .endpointURI(page)
        .state(state)
        .nonce(nonce)
        .codeChallenge(verifier, CodeChallengeMethod.S256)
        .build()
        .toURI();
  }

  /** Returns the value of the claim, for a browser that has come back from the provider. */
  String finish(Context http, URI back) {
    HttpSession session = http.req().getSession(false);
    if (session == null
        || !(session.getAttribute(BEGUN) instanceof List<?> begun)
        || !begun.get(0).equals(http.queryParam("state"))) {
      throw new Refusal(
          403, "this sign-in did not begin in this browser, or took too long; sign in again");
    }
    session.removeAttribute(BEGUN);
    String code = Objects.toString(http.queryParam("code"), "");
    if (code.isBlank()) {
      throw new Refusal(403, "the school's provider did not sign you in; try again");
    }
    try {
      OIDCTokens tokens =
          exchange(
              new AuthorizationCodeGrant(
                  new AuthorizationCode(code), back, new CodeVerifier((String) begun.get(2))));
      ClaimsSet claims =
          provider
              .get()
              .validator()
              .validate(tokens.getIDToken(), new Nonce((String) begun.get(1)));
      return claimIn(claims.getClaim(settings.claim()) == null ? userInfo(tokens, claims) : claims);
    } catch (BadJOSEException e) {
      throw new Refusal(403, "the provider's answer is not valid: " + Causes.of(e));
    } catch (GeneralException | JOSEException | IOException e) {
      throw unreachable(e);
    }
  }

  private OIDCTokens exchange(AuthorizationCodeGrant grant) throws IOException, GeneralException {
    ClientSecretBasic login =
        new ClientSecretBasic(new ClientID(settings.client()), new Secret(settings.secret()));
    TokenResponse answer =
        OIDCTokenResponseParser.parse(
            send(
                new TokenRequest.Builder(
                        provider.get().addresses().getTokenEndpointURI(), login, grant)
                    .build()
                    .toHTTPRequest()));
    if (!(answer instanceof OIDCTokenResponse tokens)
        || tokens.getOIDCTokens().getIDToken() == null) {
      throw new GeneralException(
          answer.indicatesSuccess()
              ? "it gave no ID token"
              : "it refused: " + answer.toErrorResponse().getErrorObject().getCode());
    }
    return tokens.getOIDCTokens();
  }

  /** Many providers put no address in the ID token. */
  private ClaimsSet userInfo(OIDCTokens tokens, ClaimsSet identity)
      throws IOException, GeneralException {
    URI address = provider.get().addresses().getUserInfoEndpointURI();
    if (address == null) {
      return identity;
    }
    UserInfoResponse answer =
        UserInfoResponse.parse(
            send(new UserInfoRequest(address, tokens.getAccessToken()).toHTTPRequest()));
    ClaimsSet claims = answer.indicatesSuccess() ? answer.toSuccessResponse().getUserInfo() : null;
    return claims != null && identity.getStringClaim("sub").equals(claims.getStringClaim("sub"))
        ? claims
        : identity;
  }

  private String claimIn(ClaimsSet claims) {
    Object value = claims.getClaim(settings.claim());
    if (value == null) {
      throw new Refusal(
          403,
          "the provider did not tell your '"
              + settings.claim()
              + "'; ask staff for a personal link");
    }
    if (settings.claim().equals("email")
        && String.valueOf(claims.getClaim("email_verified")).equals("false")) {
      throw new Refusal(
          403, "the provider has not verified your address; ask staff for a personal link");
    }
    return value.toString();
  }

  private static HTTPResponse send(HTTPRequest request) throws IOException {
    request.setConnectTimeout(TIMEOUT_MILLIS);
    request.setReadTimeout(TIMEOUT_MILLIS);
    return request.send();
  }

  private static Refusal unreachable(Exception failure) {
    return new Refusal(502, "the school's provider cannot be used: " + Causes.of(failure));
  }
}
