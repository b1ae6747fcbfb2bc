import { expect, test } from './app'
import { claimsCsv, field, pick, presetTitle } from './fixtures'

test('the forms keep what was typed, undo edits, and show a fault at its field', async ({
  app,
}) => {
  const { page } = app
  const name = field(app, 'Name in tables')
  await app.openFiles(app.write('claims.csv', claimsCsv()))
  await app.choosePreset('focal-study')
  await expect(app.button('Undo')).toBeDisabled()

  await app.button('Borderline-SMOTE + RF').click()
  await pick(app, 'Sampler', 'ADASYN')
  await app.button('Learner').press('ArrowDown')
  await page.keyboard.type('bayes')
  await page.keyboard.press('Enter')
  await expect(name).toHaveValue('ADASYN + Naive Bayes')
  await expect(app.button('Learner')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+Z')
  await app.button('Undo').click()
  await expect(name).toHaveValue('Borderline-SMOTE + RF')
  await expect(page.getByText('not saved')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await expect(name).toHaveValue('ADASYN + Random forest')

  await field(app, 'Folds').clear()
  await field(app, 'Folds').pressSequentially('12')
  await expect(app.button('Redo')).toBeDisabled()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(field(app, 'Folds')).toHaveValue('10')
  await field(app, 'Folds').fill('3')
  await field(app, 'Scheme').selectOption({ label: 'Stratified hold-out' })
  await field(app, 'Scheme').selectOption({ label: 'Stratified cross-validation' })
  await expect(field(app, 'Folds')).toHaveValue('3')

  await app.button('Focal γ=0').click()
  await expect(field(app, 'L1')).toBeHidden()
  await page.getByRole('button', { name: 'More parameters' }).click()
  await expect(field(app, 'L1')).toHaveValue('0')
  await app.button('Sweep or tune').focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'Enter']) {
    await page.keyboard.press(key)
  }
  await expect(page.getByRole('group', { name: 'Values of' })).toHaveCount(1)
  const values = page.getByRole('group', { name: 'Values of γ' }).getByRole('textbox')
  await values.fill('0,5, 1, 2')
  await expect(app.button('Run')).toBeDisabled()

  await app.button('Focal γ=1').click()
  await app.button('Save as…').click()
  await expect(values).toBeFocused()
  await expect(page.getByRole('alert')).toContainText('"Focal γ=0", γ: must be')
  await app.button('Use 0.5, 1, 2').click()
  await expect(page.getByText('7 methods × 3 folds')).toBeVisible()

  await app.button('Tick none').click()
  await app.button('Save as…').click()
  await page.keyboard.press('Enter')
  await expect(presetTitle(app)).toHaveText('My focal-study')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect(page.getByRole('checkbox', { name: 'claims' })).not.toBeChecked()

  await app.button('Remove Focal γ=2').click()
  await app.button('Save as…').click()
  await page.keyboard.press('Enter')
  await expect(presetTitle(app)).toHaveText('My focal-study copy')
  const own = (await app.call('presets.list')).filter(({ builtIn }: any) => !builtIn)
  expect(own.map(({ preset }: any) => preset.methods.length)).toEqual([5, 4])
})
