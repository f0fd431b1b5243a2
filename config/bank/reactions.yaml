# What the robot says at once while a slow model writes its reply. Model-written.
# The mood of the news is often misread, so none of these cheers or commiserates.

question: ["Ora deixe-me pensar.", "Ora vamos lá ver.", "Deixe-me cá ver.", "Um momento, deixe-me pensar."]
trouble: ["Compreendo, sim.", "Estou aqui a ouvir.", "Pois, eu percebo.", "Sim, estou a perceber.", "Pois, compreendo."]
other:
  - Ah, estou a ver.
  - Pois, estou a perceber.
  - Sim, sim, estou a ouvir.
  - Ah, pois, compreendo.
  - Estou a acompanhar.
  - Sim, já percebi.
  - Pois, pois, estou a ver.
  - Ah, sim, entendo.
