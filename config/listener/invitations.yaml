# How the listener's sentences begin. The model ends each by naming the subject, so each must make sense whatever that is.
# Model-written.
any:
  - Quer contar-me mais sobre
  - Gostava de saber mais sobre
  - O que mais me pode contar sobre
  - Fale-me um pouco mais
  - Tem alguma história para me contar sobre
  - Conte-me mais sobre
past:
  - O que recorda melhor
  - O que mais lhe ficou na memória
# What comes first, after bad news.
sympathy: [Lamento muito., Sinto muito., Lamento.]
