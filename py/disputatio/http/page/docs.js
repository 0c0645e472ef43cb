// The API's reference: Swagger UI, on the service's own OpenAPI description.

const viewer = SwaggerUIBundle({
  url: "/openapi.json",
  domNode: document.querySelector("main"),
  // The badge would tell another site this service's address.
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelExpandDepth: 2,
  defaultModelsExpandDepth: -1,
  responseInterceptor(response) {
    if (response.obj?.owner_token) adopt(response.obj);
    return response;
  },
});

// Once a dialogue has been started here, the other routes are tried on it, as its first player.
function adopt({ id, tokens, owner_token: owner }) {
  viewer.preauthorizeApiKey("token", Object.values(tokens)[0] ?? owner);
  viewer.preauthorizeApiKey("owner_token", owner);
  const { paths } = viewer.specSelectors.specJson().toJS();
  for (const path of Object.keys(paths).filter((each) => each.includes("{id}"))) {
    for (const method of Object.keys(paths[path])) viewer.specActions.changeParam([path, method], "id", "path", id);
  }
}
