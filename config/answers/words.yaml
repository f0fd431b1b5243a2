# Closed classes of words that the readers of answers need. Accents and case do not count. Model-written.

# Before a noun, so the next word is no verb.
determiners: o a os as um uma uns umas do da dos das ao aos no na nos nas pelo pela seu sua seus suas meu minha meus minhas este esta esse essa algum alguma
clitics: me te se lhe lhes nos o a os as lo la los las
# They say nothing about what is meant.
function_words: >
  o a os as de do da dos das em no na nos nas ao aos com para por pelo pela e que eu me mim se lhe te seu sua seus suas meu minha
  meus minhas um uma uns umas já ainda hoje agora lá cá senhor senhora dona tu você
negations: não nem nunca jamais nada nenhum nenhuma ninguém sem
# They begin a clause, even with no comma before them.
conjunctions: mas porque embora senão

# These verbs say little without their object: "Tem dores?" is not answered by "Tenho uma neta".
light_verbs: ter estar ser ir querer fazer gostar precisar sentir ficar poder dar saber
# A question with one of these offers something, or asks leave.
offering_verbs: querer desejar apetecer poder precisar aceitar ir preferir gostar
# After a repeated verb these add to it, and do not change the subject: "Tenho um bocadinho".
degrees: >
  sim pois muito muita muitos muitas muitíssimo imenso imensa bastante bastantes tanto tanta bem mesmo sempre pouco pouquinho bocado bocadinho
  tudo todo toda todos todas algum alguma alguns algumas pouca poucas demais claro obrigado obrigada menina filha querida amor favor
  dois duas três quatro cinco copo copos copinho vezes aqui nisso disso isso assim é ontem logo há como cheio cheia graças então até
# What a question may ask about.
good: bem bom boa bons boas melhor melhorzinho melhorzinha contente feliz confortável satisfeito satisfeita gostou descansou
bad: dor dores dói doem doer mal doente cansado cansada triste tonturas tonto tonta frio febre maldisposto maldisposta indisposto indisposta enjoado enjoada
