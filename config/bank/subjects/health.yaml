# Subjects of conversation: health and the body in old age. Model-written.
poor_sight:
  event: true
  words: vejo mal, vejo muito mal, não vejo bem, vejo pouco, vista cansada, vista + fraca, vista já não, olhos já não, tenho cataratas, tenho glaucoma, não enxergo, vista + não ajuda, quase não vejo, já não vejo
  mood: bad
  say:
    - Já vejo muito mal, nem as letras grandes.
    - A vista já não ajuda, tive de largar a renda.
    - Não enxergo direito desse olho.
  remarks:
    - A vista faz falta para tanta coisa.
    - Ver mal obriga a mudar muitos hábitos.
  present:
    - O que ajuda mais no dia a dia, com a vista assim?
    - O que gosta de ouvir, para se entreter?
glasses:
  words: óculos, oculista, oftalmologista
  say:
    - Sem os óculos não leio nada.
    - Deram-me uns óculos novos.
    - Uso óculos desde os quarenta anos.
  remarks:
    - Os óculos fazem muita falta a quem precisa.
    - Os óculos acabam por fazer parte da pessoa.
  past:
    - Como foi a habituação aos óculos?
    - Para que faziam mais falta os óculos?
    - Antigamente era fácil arranjar uns óculos?
  present:
    - Para que lhe fazem mais falta os óculos?
    - Tem-se dado bem com os óculos?
poor_hearing:
  event: true
  words: ouço mal, oiço mal, não ouço bem, não oiço bem, estou + surda, estou + surdo, aparelho auditivo, aparelho + ouvido, aparelho + ouvidos, não escuto bem, duro de ouvido, dura de ouvido, ouvido + não oiço, ouvido + não ouço, oiço muito mal, oiço pouco, ouço muito mal, ouço pouco, mouco + estou, mouca + estou
  mood: bad
  say:
    - Já ouço mal deste lado.
    - Estou meio surdo, quando falam todos não percebo nada.
    - O aparelho do ouvido está sempre a apitar.
  remarks:
    - Ouvir mal torna as conversas cansativas.
    - Custa querer ouvir e não apanhar tudo.
  present:
    - Em que alturas lhe custa mais ouvir?
    - E a minha voz, consegue ouvi-la bem?
weak_legs:
  event: true
  mood: bad
  words: pernas já não, pernas + fracas, pernas não ajudam, custa me andar, custa me a andar, não consigo andar, não posso andar, mal consigo andar, força nas pernas + não tenho
  say:
    - As pernas já não ajudam como dantes.
    - Custa-me a andar, canso-me logo.
    - Não tenho força nas pernas para as escadas.
  remarks:
    - Custa quando as pernas não acompanham a vontade.
    - Andar com dificuldade torna tudo mais longe.
  present:
    - Há alturas do dia em que as pernas ajudam mais?
    - Aonde gostava de ir, se as pernas deixassem?
walking_aid:
  words: bengala
  say:
    - Agora ando sempre com a bengala.
    - O meu avô não largava a bengala.
    - Sem a bengala já não vou longe.
  remarks:
    - Uma bengala dá outra firmeza ao passo.
    - A bengala acaba por ir para todo o lado.
  past:
    - Custou a ganhar o jeito à bengala?
    - Que história tem essa bengala?
  present:
    - Em que é que a bengala lhe dá mais jeito?
    - Até onde costuma ir com a bengala?
aches:
  event: true
  words: dói me, doem me, tenho dores, ando com dores, estou com dores, meu reumatismo, tenho reumatismo, tenho artroses, minhas dores, minhas artroses, joelhos + doem, joelhos + dói, costas + doem, costas + dói, ossos + doem, ossos + dói, pernas + doem, pernas + dói, cruzes + doem, cruzes + dói, dores nas, dores nos, dor nas + tenho, dor no + tenho, dor na + tenho
  mood: bad
  say:
    - Doem-me os joelhos quando muda o tempo.
    - Ando com dores nas costas.
    - É o meu reumatismo, não me larga.
  remarks:
    - Andar com dores cansa muito.
    - As dores tiram o sossego a qualquer pessoa.
  present:
    - Já falou dessas dores a quem cuida de si?
    - As dores hoje estão como de costume, ou piores?
had_a_fall:
  event: true
  words: dei uma queda, dei um tombo, levei um tombo, dei um trambolhão, parti a anca, parti a perna, parti o braço, parti o pulso, parti o fémur, quebrei a perna, quebrei o braço, caí + casa de banho, caí + escadas, caí + chão, caí + cama, caí + rua, caí + quarto, escorreguei
  mood: bad
  say:
    - No ano passado dei uma queda e parti a anca.
    - Parti o braço em pequeno, a subir a uma figueira.
    - Levei um tombo e quebrei a perna.
  remarks:
    - Que grande susto.
    - Uma queda abala qualquer pessoa.
  past:
    - Como foram os dias a seguir à queda?
    - E agora, já recuperou bem?
hospital_stay:
  event: true
  mood: bad
  words: estive internada, estive internado, fiquei internada, fiquei internado, fui internada, fui internado, estive + no hospital, levaram me + hospital, fui parar ao hospital
  say:
    - Estive internada quinze dias no inverno.
    - Levaram-me para o hospital de ambulância.
    - Fiquei internado um mês, sem poder sair da cama.
  remarks:
    - Os dias no hospital custam a passar.
    - No hospital sente-se a falta de casa.
  past:
    - Como foram esses dias no hospital?
    - Quem lhe deu mais apoio no hospital?
    - O que lhe soube melhor, ao sair do hospital?
had_an_operation:
  event: true
  words: fui operada, fui operado, operaram me, fiz uma operação, fiz uma cirurgia, minha operação, minha cirurgia, vou ser operada, vou ser operado, ser operada + tive, ser operado + tive
  say:
    - Fui operada à anca há três anos.
    - Operaram-me às cataratas.
    - Fiz uma cirurgia no coração, né.
  remarks:
    - Uma operação mete sempre respeito.
    - Uma operação mexe com o corpo e os nervos.
  past:
    - Como foi a recuperação da operação?
    - Quem esteve ao seu lado, na altura da operação?
    - Notou muita diferença depois da operação?
  future:
    - Como se sente ao pensar na operação?
past_illness:
  event: true
  mood: bad
  words: estive + doente, fiquei doente, fiquei muito doente, adoeci, tive + pneumonia, tive + tuberculose, tive + sarampo, tive + cancro, tive + câncer, tive um avc, tive um enfarte, tive + tifo, estive de cama, tive + covid
  say:
    - Em nova estive muito doente, com uma pneumonia.
    - Tive um AVC há cinco anos.
    - Fiquei doente e passei meses de cama.
  remarks:
    - A doença vira a vida do avesso.
    - Uma doença dessas não se esquece.
  past:
    - Quem cuidou de si durante a doença?
    - O que lhe deu força durante a doença?
    - Como foi a recuperação?
doctors_visit:
  words: consulta, consultas, fui ao médico, vou ao médico, ir ao médico, fui à médica, médico + veio, médica + veio, médico disse, médica disse, centro de saúde, fazer análises
  say:
    - Ontem fui ao médico mostrar as análises.
    - Amanhã tenho consulta no hospital.
    - A médica veio cá ver-me esta manhã.
  remarks:
    - Nas coisas de saúde, uma boa explicação vale muito.
    - Consultas e exames pedem sempre paciência.
  past:
    - Ficou com alguma dúvida, depois de falar com o médico?
    - O médico explicou as coisas com calma?
    - Houve alguém a fazer companhia na consulta?
  present:
    - Como se costuma sentir nos dias de consulta?
    - Dá-se bem com o seu médico?
  future:
    - Como se sente ao pensar na consulta?
home_remedies:
  words: mezinha, mezinhas, remédio caseiro, remédios caseiros, papas de linhaça, xarope de cenoura, óleo de fígado, óleo de rícino, ventosas, curandeira, curandeiro, benzedeira, benzeduras
  say:
    - A minha avó curava tudo com mezinhas.
    - Para a tosse punham-nos papas de linhaça no peito.
    - Não tinha médico, era só remédio caseiro e benzedeira.
  remarks:
    - Com o médico longe, usava-se o que havia.
    - Cada família tinha os seus remédios.
  past:
    - Que outras mezinhas se usavam antigamente?
    - Quem é que sabia de mezinhas, na sua terra?
    - Quando as mezinhas não chegavam, a quem se recorria?
  present:
    - Que mezinhas se usavam na sua terra?
    - Com quem se aprendiam essas mezinhas?
feeling_better:
  event: true
  mood: good
  words: sinto me melhor, estou melhorzinha, estou melhorzinho, já estou melhor, hoje estou melhor, me sinto melhor, já me passou a dor, tive alta
  say:
    - Hoje já me sinto melhor.
    - Estou melhorzinha, obrigada.
    - Tive alta na semana passada e já ando bem.
  remarks:
    - Ainda bem que há melhoras.
    - Sabe bem sentir as forças a voltar.
  past:
    - Em que é que notou mais as melhoras?
    - Quem lhe deu mais apoio até melhorar?
  present:
    - Agora que está melhor, o que lhe apetece fazer?
    - Em que é que nota mais as melhoras?
always_healthy:
  event: true
  mood: good
  words: nunca estive doente, nunca fiquei doente, sempre tive saúde, sempre tive muita saúde, sempre fui saudável, saúde de ferro + tenho, tenho boa saúde
  say:
    - Nunca estive doente na minha vida.
    - Graças a Deus sempre tive saúde.
    - Tenho uma saúde de ferro.
  remarks:
    - A saúde é uma grande riqueza.
    - Ter saúde ajuda em tudo o resto.
  past:
    - A que acha que deve essa saúde?
    - Essa saúde já vem de família?
  present:
    - A que acha que deve essa saúde?
    - Essa saúde já vem de família?
has_a_cold:
  event: true
  words: estou constipada, estou constipado, ando constipada, ando constipado, apanhei uma constipação, estou com gripe, estou com tosse, ando com tosse, estou gripada, estou gripado
  mood: bad
  say:
    - Ando constipada há uns dias.
    - Apanhei uma constipação e não me larga.
    - Estou com tosse desde domingo.
  remarks:
    - Uma constipação deita qualquer pessoa abaixo.
    - Andar assim é muito maçador.
  past:
    - E agora, como se sente?
  present:
    - Quem cuida de si já sabe que anda assim?
    - Sente-se melhor ou pior do que ontem?
lasting_condition:
  event: true
  words: tenho diabetes, sou diabética, sou diabético, tenho a tensão alta, tenho tensão alta, tenho pressão alta, sofro do coração, tenho parkinson, tenho asma, tenho bronquite
  say:
    - Sou diabética há vinte anos.
    - Tenho a tensão alta, não posso comer sal.
    - Sofro do coração desde novo.
  remarks:
    - Uma doença assim pede paciência todos os dias.
    - Viver com uma doença obriga a muitos cuidados.
  present:
    - Como se tem sentido, ultimamente?
    - O que mudou no seu dia a dia, com a doença?
pandemic:
  mood: bad
  words: pandemia, confinamento, quarentena, tempo do covid, tempo da covid
  say:
    - Na pandemia estivemos meses sem visitas.
    - O confinamento foi muito duro.
    - Com a pandemia a gente não saía de casa.
  remarks:
    - Foram tempos de muito isolamento.
    - A pandemia mudou a vida de toda a gente.
  past:
    - O que lhe custou mais nesse tempo de isolamento?
    - Como ia sabendo dos seus, durante o isolamento?
    - O que lhe soube melhor, quando tudo reabriu?
gave_up_smoking:
  event: true
  words: deixei de fumar, parei de fumar, larguei o tabaco, larguei o cigarro, deixei o tabaco
  say:
    - Deixei de fumar aos cinquenta anos.
    - Larguei o tabaco de um dia para o outro.
    - Parei de fumar quando meu neto nasceu.
  remarks:
    - Largar o tabaco não é nada fácil.
    - Deixar de fumar pede muita força de vontade.
  past:
    - Em que alturas fazia mais falta o cigarro?
    - O que lhe deu força para largar o tabaco?
    - Que diferença notou, depois de deixar de fumar?
wheelchair:
  words: cadeira de rodas
  say:
    - Agora ando de cadeira de rodas.
    - Levam-me na cadeira de rodas até à sala.
    - O meu marido esteve anos numa cadeira de rodas.
  remarks:
    - Uma cadeira de rodas muda muito o dia a dia.
    - De cadeira de rodas, qualquer degrau conta.
  past:
    - Custou muito a habituação à cadeira de rodas?
  present:
    - Aonde gosta mais de ir, com a cadeira de rodas?
    - Custou muito a habituação à cadeira de rodas?
walking_frame:
  words: andarilho, andador
  say:
    - Agora só ando com o andarilho.
    - Deram-me um andarilho depois da queda.
    - Vou devagarinho com o andarilho até à sala.
  remarks:
    - O andarilho dá outro apoio ao andar.
    - Andar de andarilho tem o seu jeito.
  past:
    - Custou a ganhar o jeito ao andarilho?
  present:
    - Em que é que o andarilho lhe dá mais jeito?
    - Até onde costuma ir com o andarilho?
